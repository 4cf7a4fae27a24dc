#include "render/renderer.hpp"

#include <algorithm>

#include "render/driver.hpp"

namespace inglewold {
namespace {

Tile shadow_map_size(const Quality& quality) {
  return {quality.shadow_texels * quality.shadow_cascades, quality.shadow_texels};
}

Texture make_shadow_map(const Quality& quality) {
  Texture map =
      make_texture(TextureUnit::kShadowMap, shadow_map_size(quality),
                   {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, GL_LINEAR}, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  return map;
}

Tile scaled_size(Tile size, float scale) {
  const auto scaled = [scale](int pixels) {
    return std::max(1, static_cast<int>(std::lround(static_cast<float>(pixels) * scale)));
  };
  return {scaled(size.x), scaled(size.y)};
}

std::optional<MeshId> first_imported_mesh(const ModelLibrary& library) {
  const std::vector<Mesh>& meshes = library.meshes();
  const auto found =
      std::ranges::find_if(meshes, [](const Mesh& mesh) { return mesh.coating != nullptr; });
  return found == meshes.end() ? std::nullopt
                               : std::optional(static_cast<MeshId>(found - meshes.begin()));
}

std::optional<ImportedPass> imported_pass_for(const ModelLibrary& library, const Quality& quality) {
  return first_imported_mesh(library) ? std::make_optional<ImportedPass>(library, quality)
                                      : std::nullopt;
}

/// One of everything that can be drawn.
Frame frame_of_everything(const ModelLibrary& library, const GroundPage& page) {
  Frame frame{.camera = Camera(CameraPose{}, 1),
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

}  // namespace

/// A pass finds what it reads selected, and what it writes bound.
struct Renderer::Step {
  Pass pass;
  std::array<Layer, 2> reads;
  Layer writes;
  void (Renderer::*draw)(const Frame&);
};

Renderer::Renderer(const ModelLibrary& library, Quality quality)
    : library_(library),
      quality_(within_limits(std::move(quality), driver_limits())),
      models_(library, quality_),
      imported_(imported_pass_for(library, quality_)),
      ground_(quality_),
      jets_(quality_),
      sky_(quality_),
      sprites_(quality_),
      finish_(quality_),
      shadow_map_(make_shadow_map(quality_)) {
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.name(), 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
  if (quality_.light_probes) {
    probes_.emplace();
  }
}

void Renderer::warm_up(const Surface& destination) {
  const GroundPage page;
  Frame frame = frame_of_everything(library_, page);
  for (const float snow : {1.0F, 0.0F}) {
    frame.season.snow = snow;
    draw(frame, destination);
  }
  finish_drawing();
}

DrawCounts Renderer::draw(const Frame& frame, const Surface& destination) {
  using enum Layer;
  static constexpr std::array<Step, 6> kSteps{{
      {Pass::kShadows, {}, kShadowMap, &Renderer::draw_shadows},
      {Pass::kOpaque, {kShadowMap}, kPicture, &Renderer::draw_opaque},
      {Pass::kTranslucent, {kShadowMap}, kPicture, &Renderer::draw_translucent},
      {Pass::kResolve, {kPicture}, kMergedPicture, &Renderer::merge_samples},
      {Pass::kGlow, {kMergedPicture}, kGlow, &Renderer::draw_glow},
      {Pass::kFinish, {kMergedPicture, kGlow}, kDestination, &Renderer::finish},
  }};
  counts_ = {};
  if (std::exchange(destination_, destination).size != destination.size) {
    fit_targets(destination.size);
  }
  constants_.send(frame, quality_);
  ground_.store(frame.page_uploads);
  if (probes_) {
    probes_->store(frame);
  }
  for (const Step& step : kSteps) {
    if (has_work_for(step.pass, frame)) {
      std::ranges::for_each(step.reads, [this](Layer layer) { select_for_reading(layer); });
      surface_of(step.writes).bind();
      timer_.time(step.pass, [&] { (this->*step.draw)(frame); });
    }
  }
  glActiveTexture(GL_TEXTURE0);
  return counts_;
}

void Renderer::fit_targets(Tile destination_size) {
  /// The glow has this many rows at any size, so that it spreads as far.
  constexpr float kGlowRows = 160;
  const Tile size = scaled_size(destination_size, quality_.render_scale);
  picture_ = Target(size, Depth::kKept, quality_.samples);
  if (quality_.samples > 1) {
    merged_.emplace(size);
  }
  if (quality_.effects) {
    const Tile small = scaled_size(size, std::min(1.0F, kGlowRows / static_cast<float>(size.y)));
    glow_ = Target(small);
    spare_glow_ = Target(small);
  }
  texture_bytes_ = (imported_ ? imported_->texture_bytes() : 0) + ground_.texture_bytes() +
                   models_.texture_bytes() + sky_.texture_bytes() +
                   bytes_of_texture(shadow_map_, TextureUnit::kShadowMap) + picture_.bytes() +
                   (merged_ ? merged_->bytes() : 0) + glow_.bytes() + spare_glow_.bytes();
}

void Renderer::select_for_reading(Layer layer) const {
  if (layer == Layer::kShadowMap) {
    select_texture(shadow_map_, TextureUnit::kShadowMap);
  } else if (layer == Layer::kMergedPicture) {
    select_texture((merged_ ? *merged_ : picture_).texture(), TextureUnit::kPicture);
  } else if (layer == Layer::kGlow) {
    select_texture(glow_.texture(), TextureUnit::kGlow);
  }
}

Surface Renderer::surface_of(Layer layer) const {
  switch (layer) {
    case Layer::kShadowMap:
      return {shadow_framebuffer_.name(), shadow_map_size(quality_)};
    case Layer::kPicture:
      return picture_.surface();
    case Layer::kMergedPicture:
      return (merged_ ? *merged_ : picture_).surface();
    case Layer::kGlow:
      return glow_.surface();
    default:
      return destination_;
  }
}

bool Renderer::has_work_for(Pass pass, const Frame& frame) const {
  switch (pass) {
    case Pass::kShadows:
      return std::ranges::any_of(frame.shadows, &ShadowCascade::redraw);
    case Pass::kResolve:
      return merged_.has_value();
    case Pass::kGlow:
      return quality_.effects;
    default:
      return true;
  }
}

void Renderer::draw_shadows(const Frame& frame) {
  const int side = quality_.shadow_texels;
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  for (int number = 0; number < quality_.shadow_cascades; ++number) {
    if (const ShadowCascade& cascade = frame.shadows[number]; cascade.redraw) {
      glViewport(number * side, 0, side, side);
      glScissor(number * side, 0, side, side);
      glEnable(GL_SCISSOR_TEST);
      glClear(GL_DEPTH_BUFFER_BIT);
      glDisable(GL_SCISSOR_TEST);
      models_.draw_depth(cascade.casters, number, counts_);
      if (imported_) {
        imported_->draw_depth(cascade.casters, number, counts_);
      }
    }
  }
}

/// What covers most comes first, and the sky last, so that little is shaded only to be hidden.
void Renderer::draw_opaque(const Frame& frame) {
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glClear(GL_DEPTH_BUFFER_BIT);
  models_.draw(frame, counts_);
  if (imported_) {
    imported_->draw(frame, counts_);
  }
  ground_.draw_ground(frame, counts_);
  sky_.draw(counts_);
}

void Renderer::draw_translucent(const Frame& frame) {
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  ground_.draw_water(frame, counts_);
  models_.draw_ghosts(frame.ghosts, frame.ghost_colour, counts_);
  if (imported_) {
    imported_->draw_ghosts(frame.ghosts, frame.ghost_colour, counts_);
  }
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  jets_.draw(frame.jets, counts_);
  sprites_.draw(frame.sprites, counts_);
  glDisable(GL_DEPTH_TEST);
  sprites_.draw(frame.marks, counts_);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void Renderer::merge_samples(const Frame& /*frame*/) {
  picture_.surface().copy_to(surface_of(Layer::kMergedPicture));
}

void Renderer::draw_glow(const Frame& /*frame*/) {
  finish_.draw_glow(glow_, spare_glow_, counts_);
}

void Renderer::finish(const Frame& /*frame*/) {
  finish_.draw_finished(counts_);
}

}  // namespace inglewold
