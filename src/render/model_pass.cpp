#include "render/model_pass.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <string>
#include <tuple>

#include "art/image.hpp"
#include "art/impostors.hpp"
#include "perf/memory.hpp"
#include "render/leaf_textures.hpp"
#include "render/mesh_drawing.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

Program load_model_program(const Quality& quality, const std::string& defines) {
  const std::string trails =
      quality.trail_actors > 0
          ? fmt::format("#define TRAILS\n#define TRAIL_SIDE_M {:.1f}\n", TrailField::kSideM)
          : "";
  return load_program({{"model.glsl", "wind.glsl", "model.vert"},
                       {"model.glsl", "cards.glsl", "relief.glsl", "model.frag"}},
                      quality, defines + trails);
}

Program load_impostor_program(const Quality& quality) {
  return load_program(
      {{"model.glsl", "wind.glsl", "impostor.vert"}, {"model.glsl", "cards.glsl", "impostor.frag"}},
      quality,
      fmt::format("#define FADING\n#define VIEWS {}.0\n#define VIEW_STEP {:.3f}\n#define "
                  "VIEW_TEXELS {}.0\n",
                  kImpostorViews, kImpostorViewStep, kImpostorTexels));
}

/// Few things fade at a time, so one program does for every season.
constexpr const char* kFadingDefines = "#define FADING\n#define SNOWY\n";

void set_capability(GLenum capability, bool on) {
  (on ? glEnable : glDisable)(capability);
}

}  // namespace

ModelPass::Cards::Cards(const Quality& quality)
    : bare(load_model_program(quality, "#define CARDS\n")),
      snowy(load_model_program(quality, std::string(kSnowyDefine) + "#define CARDS\n")),
      fading(load_model_program(quality, std::string(kFadingDefines) + "#define CARDS\n")),
      depth(load_model_program(quality, "#define DEPTH_ONLY\n#define CARDS\n")),
      impostor(load_impostor_program(quality)),
      atlas(make_leaf_colours(quality.features)) {
  if (quality.features.material_maps) {
    surfaces = make_leaf_surfaces(quality.features);
  }
}

ModelPass::MeshKind ModelPass::kind_of(const Mesh& mesh) {
  if (mesh.is_an_impostor) {
    return kImpostor;
  }
  if (!mesh.bindings.empty()) {
    return kSkinned;
  }
  if (mesh.has_cards) {
    return kCards;
  }
  const auto is_of_a_limb = [](const Vertex& vertex) { return vertex.dye_glow_limb_pivot.z != 0; };
  return std::ranges::any_of(mesh.vertices, is_of_a_limb) ? kPosed : kRigid;
}

ModelPass::ModelPass(const ModelLibrary& library, const Quality& quality)
    : is_multisampled_(quality.samples > 1),
      rigid_(load_model_program(quality, "")),
      snowy_(load_model_program(quality, kSnowyDefine)),
      fading_(load_model_program(quality, kFadingDefines)),
      posed_(load_model_program(quality, "#define POSED\n")),
      skinned_(load_model_program(quality, "#define SKINNED\n")),
      depth_(load_model_program(quality, "#define DEPTH_ONLY\n")),
      ghost_(load_model_program(quality, "#define GHOST\n")) {
  if (quality.leaf_cards) {
    cards_.emplace(quality);
  }
  constexpr std::size_t kUsualMostInstances = 65536;
  staged_.reserve(kUsualMostInstances);
  Mesh all;
  for (const Mesh& mesh : library.meshes()) {
    if (mesh.coating != nullptr) {
      continue;  // ImportedPass draws it.
    }
    const auto id = static_cast<MeshId>(&mesh - library.meshes().data());
    ranges_.push_back({id, all.indices.size(), mesh.indices.size(),
                       static_cast<GLint>(all.vertices.size()), kind_of(mesh)});
    all.vertices.insert(all.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
    all.bindings.insert(all.bindings.end(), mesh.bindings.begin(), mesh.bindings.end());
    all.bindings.resize(all.vertices.size());
    all.indices.insert(all.indices.end(), mesh.indices.begin(), mesh.indices.end());
  }
  // Finer meshes are the nearer ones, so this is roughly front to back, which saves shading.
  std::ranges::sort(ranges_, std::greater{}, [](const MeshRange& range) {
    return std::tuple(-range.kind, range.indices, range.mesh);
  });

  glBindVertexArray(layout_.name());
  upload<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, all.indices, GL_STATIC_DRAW);
  upload<Vertex>(vertices_, GL_ARRAY_BUFFER, all.vertices, GL_STATIC_DRAW);
  point_at_vertices();
  set_attributes({{9, 2, GL_UNSIGNED_SHORT, offsetof(Vertex, on_leaf_atlas)}}, sizeof(Vertex),
                 Rate::kPerVertex);
  upload<Binding>(bindings_, GL_ARRAY_BUFFER, all.bindings, GL_STATIC_DRAW);
  set_attributes({{11, 4, GL_UNSIGNED_BYTE, 0}}, sizeof(Binding), Rate::kPerVertex);
  if (cards_) {
    impostors_.emplace(library, [this](MeshId mesh) { draw_once(mesh); });
  }
}

void ModelPass::draw_once(MeshId mesh) const {
  const MeshRange& range = *std::ranges::find(ranges_, mesh, &MeshRange::mesh);
  glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(range.indices), GL_UNSIGNED_INT,
                           buffer_offset(range.first_index * sizeof(std::uint32_t)),
                           range.first_vertex);
}

void ModelPass::draw(const Frame& frame, DrawCounts& counts) {
  const bool is_snowy = frame.season.snow > 0;
  Programs programs{&skinned_, &posed_, is_snowy ? &snowy_ : &rigid_, &rigid_, &rigid_};
  Programs fading{&skinned_, &posed_, &fading_, &fading_, &fading_};
  if (cards_) {
    programs[kCards] = is_snowy ? &cards_->snowy : &cards_->bare;
    fading[kCards] = &cards_->fading;
    programs[kImpostor] = fading[kImpostor] = &cards_->impostor;
  }
  draw_with(programs, frame.models, counts);
  draw_with(fading, frame.fading, counts);
}

void ModelPass::draw_depth(const Batches& batches, int cascade, DrawCounts& counts) {
  const Programs programs{&depth_, &depth_, &depth_, cards_ ? &cards_->depth : &depth_, &depth_};
  for (const Program* program : programs) {
    aim_at_cascade(*program, cascade);
  }
  draw_with(programs, batches, counts);
}

std::int64_t ModelPass::texture_bytes() const {
  return cards_ && impostors_ ? bytes_of_texture(cards_->atlas, TextureUnit::kLeafAtlas) *
                                        (cards_->surfaces ? 2 : 1) +
                                    impostors_->bytes()
                              : 0;
}

void ModelPass::draw_ghosts(const Batches& batches, const Colour& colour, DrawCounts& counts) {
  const Programs programs{&ghost_, &ghost_, &ghost_, &ghost_, &ghost_};
  draw_as_ghosts(ghost_, colour, [&] { draw_with(programs, batches, counts); });
}

void ModelPass::draw_with(const Programs& programs, const Batches& batches, DrawCounts& counts) {
  staged_.clear();
  for (const MeshRange& range : ranges_) {
    staged_.insert(staged_.end(), batches[range.mesh].begin(), batches[range.mesh].end());
  }
  if (staged_.empty()) {
    return;
  }
  if (cards_ && impostors_) {
    select_texture(cards_->atlas, TextureUnit::kLeafAtlas);
    if (cards_->surfaces) {
      select_texture(*cards_->surfaces, TextureUnit::kLeafSurfaces);
    }
    impostors_->select();
  }
  glBindVertexArray(layout_.name());
  upload<Instance>(instances_, GL_ARRAY_BUFFER, staged_, GL_STREAM_DRAW);

  std::size_t first = 0;
  for (const MeshRange& range : ranges_) {
    const std::size_t count = batches[range.mesh].size();
    if (count == 0) {
      continue;
    }
    glUseProgram(programs[range.kind]->name());
    set_capability(GL_CULL_FACE, range.kind < kCards);
    set_capability(GL_SAMPLE_ALPHA_TO_COVERAGE, range.kind >= kCards && is_multisampled_);
    point_at_instance(first);
    const UncountedAllocations drivers_own;
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(range.indices),
                                      GL_UNSIGNED_INT,
                                      buffer_offset(range.first_index * sizeof(std::uint32_t)),
                                      static_cast<GLsizei>(count), range.first_vertex);
    counts.add(range.indices, count);
    first += count;
  }
  glEnable(GL_CULL_FACE);
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

}  // namespace inglewold
