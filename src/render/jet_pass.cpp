#include "render/jet_pass.hpp"

#include <fmt/core.h>

#include <cstddef>

#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

constexpr Tile kJetQuads{16, 12};

}  // namespace

JetPass::JetPass(const Quality& quality)
    : program_(load_program(
          {{"jet.vert"}, {"jet.frag"}}, quality,
          fmt::format("#define JET_COLUMNS {}\n#define JET_ROWS {}\n", kJetQuads.x, kJetQuads.y))) {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, jets_.name());
  set_attributes({{0, 4, GL_FLOAT, 0},
                  {1, 3, GL_FLOAT, offsetof(Jet, landing)},
                  {2, 4, GL_FLOAT, offsetof(Jet, stones)}},
                 sizeof(Jet), Rate::kPerInstance);
}

void JetPass::draw(std::span<const Jet> jets, DrawCounts& counts) {
  constexpr int kVertices = 6 * kJetQuads.x * kJetQuads.y;
  if (jets.empty()) {
    return;
  }
  glUseProgram(program_.name());
  glBindVertexArray(layout_.name());
  upload(jets_, GL_ARRAY_BUFFER, jets, GL_STREAM_DRAW);
  const UncountedAllocations drivers_own;
  glDrawArraysInstanced(GL_TRIANGLES, 0, kVertices, static_cast<GLsizei>(jets.size()));
  counts.add(kVertices, jets.size());
}

}  // namespace inglewold
