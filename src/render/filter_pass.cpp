#include "render/filter_pass.hpp"

#include <utility>

#include "render/picture_buffers.hpp"

namespace inglewold {

FilterPass::FilterPass(const char* fragment, const Quality& quality, Memory memory)
    : filter_({"depth.glsl", "filtering.glsl", fragment}, quality),
      memory_(memory),
      texels_(memory == Memory::kNone ? texels_of_the_picture(quality.features)
                                      : Texels::kHalfFloats) {}

std::int64_t FilterPass::fit(Tile size) {
  made_ = Target(size, texels_);
  if (memory_ == Memory::kLastFrame) {
    made_before_ = Target(size, texels_);
  }
  return made_.bytes() + made_before_.bytes();
}

void FilterPass::draw(DrawCounts& counts) {
  if (memory_ == Memory::kLastFrame) {
    std::swap(made_, made_before_);
    select_texture(made_before_.texture(), TextureUnit::kHistory);
  }
  filter_.cover(made_.surface(), counts);
  select_texture(made_.texture(), TextureUnit::kPicture);
}

}  // namespace inglewold
