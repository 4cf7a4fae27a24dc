#include "render/finish_pass.hpp"

#include <algorithm>

namespace inglewold {
namespace {

void store_grade(const ColourTable& table, int side) {
  glTexImage3D(GL_TEXTURE_3D, 0, GL_RGB16F, side, side, side, 0, GL_RGB, GL_FLOAT,
               table.sampled(side).data());
  glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glTexParameteri(GL_TEXTURE_3D, axis, GL_CLAMP_TO_EDGE);
  }
}

}  // namespace

FinishPass::FinishPass(const Quality& quality) : finish_({"develop.glsl", "finish.frag"}, quality) {
  select_texture(grade_, TextureUnit::kGrade, GL_TEXTURE_3D);
  store_grade({}, 2);
}

void FinishPass::select_grade(const std::shared_ptr<const ColourTable>& table) {
  constexpr int kLeastSide = 33;
  constexpr int kMostSide = 65;
  select_texture(grade_, TextureUnit::kGrade, GL_TEXTURE_3D);
  if (table && table != stored_) {
    stored_ = table;
    store_grade(*table,
                std::clamp(std::max(table->cube.size, table->curves.size), kLeastSide, kMostSide));
  }
}

void FinishPass::draw(const Surface& destination, DrawCounts& counts) const {
  finish_.cover(destination, counts);
}

}  // namespace inglewold
