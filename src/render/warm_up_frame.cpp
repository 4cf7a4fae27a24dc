#include "render/warm_up_frame.hpp"

#include <optional>
#include <vector>

#include "art/landscape.hpp"
#include "art/mesh.hpp"
#include "render/imported_pass.hpp"

namespace inglewold {

Frame frame_of_everything(const ModelLibrary& library, const GroundPage& page) {
  Frame frame{.camera = Camera(CameraPose{.lens = {.focus_m = 1}}, 1),
              .haze_m = kHorizonM,
              .page_uploads = {{0, &page}},
              .ground = {{{}, kChunkSizeM, 0}},
              .jets = {{kUp, 1, {1, 0, 0}}},
              .models = Batches(library.meshes().size()),
              .sprites = std::vector<SpriteVertex>(3)};
  for (const char* name : {"villager", "deer", "oak"}) {
    for (const MeshId mesh : library[name].variants[0]) {
      frame.models[mesh].push_back({{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}});
    }
  }
  frame.models[library["oak"].impostors[0]] = frame.models[library["oak"].variants[0][0]];
  if (const std::optional<MeshId> imported = first_imported_mesh(library)) {
    frame.models[*imported] = frame.models[library["oak"].variants[0][0]];
  }
  frame.water = frame.ground;
  frame.fading = frame.models;
  frame.ghosts = frame.models;
  frame.marks = frame.sprites;
  frame.shadows.fill({.redraw = true, .casters = frame.models});
  return frame;
}

}  // namespace inglewold
