#include "render/renderer.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "render/driver.hpp"
#include "render/warm_up_frame.hpp"

namespace inglewold {
namespace {

std::optional<ImportedPass> imported_pass_for(const ModelLibrary& library, const Quality& quality) {
  return first_imported_mesh(library) ? std::make_optional<ImportedPass>(library, quality)
                                      : std::nullopt;
}

void blend_premultiplied() {
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

Renderer::Renderer(const ModelLibrary& library, Quality quality)
    : library_(library),
      quality_(within_limits(std::move(quality), driver_limits())),
      models_(library, quality_),
      imported_(imported_pass_for(library, quality_)),
      ground_(quality_),
      jets_(quality_),
      sky_(quality_),
      sprites_(quality_),
      passes_(quality_),
      finish_(quality_),
      shadow_maps_(quality_),
      picture_({1, 1}, quality_) {
  if (quality_.features.light_probes) {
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
  forget(false);
  finish_drawing();
}

void Renderer::pass_time(float seconds) {
  if (passes_.exposure) {
    passes_.exposure->pass_time(seconds);
  }
}

DrawCounts Renderer::draw(const Frame& frame, const Surface& destination) {
  const bool is_metered = passes_.exposure && passes_.exposure->follow(frame);
  prepare(frame, destination);
  begin_frame(frame);
  draw_shadows(frame);
  draw_world(frame);
  filter_picture(frame);
  if (is_metered) {
    timer_.time(Pass::kExposure, [&] { passes_.exposure->draw(counts_); });
    if (!passes_.exposure->has_adapted()) {
      passes_.exposure->adapt_now(frame);
    }
  }
  finish(destination);
  return counts_;
}

DrawCounts Renderer::draw_still(const Frame& frame, const Surface& destination) {
  prepare(frame, destination);
  forget(true);
  begin_frame(frame);
  const DrawCounts dearest_shadow = draw_shadows(frame);
  for (int left = frames_to_settle(); left > 0; --left) {
    counts_ = dearest_shadow;
    draw_world(frame);
    filter_picture(frame);
    if (passes_.exposure && (left > 1 || quality_.features.is_linear())) {
      passes_.exposure->draw(counts_);
      passes_.exposure->adapt_now(frame);
    }
    begin_frame(frame);
  }
  finish(destination);
  optics_.start_again(false);
  return counts_;
}

int Renderer::frames_to_settle() const {
  constexpr int kForTaa = 8;
  const LookFeatures& features = quality_.features;
  if (features.antialiasing == Antialiasing::kTaa) {
    return kForTaa;
  }
  // Levels are read from a picture that is exposed already.
  const bool takes_three = features.auto_exposure || features.shafts == Shafts::kVolumetric;
  return takes_three ? 3 : 1 + static_cast<int>(features.auto_levels);
}

void Renderer::forget(bool for_a_still) {
  optics_.start_again(for_a_still);
  if (passes_.exposure) {
    passes_.exposure->forget();
  }
}

/// Takes in what has changed since the last frame.
void Renderer::prepare(const Frame& frame, const Surface& destination) {
  counts_ = {};
  if (std::exchange(destination_size_, destination.size) != destination.size) {
    fit_targets(destination.size);
  }
  ground_.store(frame.page_uploads);
  finish_.select_grade(frame.optics.grade);
  if (quality_.features.sky != SkyKind::kPainted) {
    timer_.time(Pass::kSky, [&] { sky_.follow(frame); });
  }
  if (probes_) {
    timer_.time(Pass::kProbes, [&] { probes_->store(frame); });
  }
}

void Renderer::fit_targets(Tile destination_size) {
  const Tile size = scaled_size(destination_size, quality_.render_scale);
  picture_ = PictureBuffers(size, quality_);
  optics_.start_again(false);
  texture_bytes_ = (imported_ ? imported_->texture_bytes() : 0) + ground_.texture_bytes() +
                   models_.texture_bytes() + sky_.texture_bytes() + shadow_maps_.bytes() +
                   (probes_ ? ProbeTextures::texture_bytes() : 0) + picture_.bytes() +
                   passes_.fit(size, destination_size);
}

void Renderer::begin_frame(const Frame& frame) {
  const glm::mat4 clip_from_world =
      optics_.advance(frame, quality_.features, picture_.colour_alone().size);
  constants_.send(frame, quality_, clip_from_world);
  optics_.send(frame, quality_.features, sky_.light(),
               passes_.exposure ? passes_.exposure->adaptation() : Adaptation{});
}

DrawCounts Renderer::draw_shadows(const Frame& frame) {
  DrawCounts dearest;
  const auto draw_maps = [&](Pass pass, int first, int count) {
    const auto maps = std::span(frame.shadows).subspan(first, count);
    if (std::ranges::none_of(maps, &ShadowCascade::redraw)) {
      return;
    }
    timer_.time(pass, [&] {
      for (int number = first; number < first + count; ++number) {
        const DrawCounts of_one = draw_shadow_map(frame.shadows[number], number);
        dearest = of_one.draws > dearest.draws ? of_one : dearest;
        counts_ = {counts_.draws + of_one.draws, counts_.triangles + of_one.triangles};
      }
    });
  };
  draw_maps(Pass::kShadows, 0, quality_.shadow_cascades);
  draw_maps(Pass::kFarShadow, quality_.shadow_cascades, quality_.features.far_shadow ? 1 : 0);
  shadow_maps_.select();
  return dearest;
}

DrawCounts Renderer::draw_shadow_map(const ShadowCascade& cascade, int number) {
  DrawCounts counts;
  if (cascade.redraw) {
    shadow_maps_.begin(number);
    models_.draw_depth(cascade.casters, number, counts);
    if (imported_) {
      imported_->draw_depth(cascade.casters, number, counts);
    }
  }
  return counts;
}

void Renderer::draw_world(const Frame& frame) {
  const bool works_on_the_screen = quality_.features.works_on_the_screen();
  const auto merge_samples = [&](bool with_depth) {
    if (picture_.has_samples_to_merge()) {
      timer_.time(Pass::kResolve, [&] { picture_.merge_samples(with_depth); });
    }
  };
  timer_.time(Pass::kOpaque, [&] { draw_opaque(frame); });
  if (works_on_the_screen) {
    merge_samples(true);
    work_on_the_screen(frame);
  }
  timer_.time(Pass::kTranslucent, [&] {
    if (!works_on_the_screen) {
      draw_water(frame);
    }
    draw_translucent(frame);
  });
  merge_samples(frame.camera.pose.lens.focus_m > 0);
}

/// What covers most comes first, and the sky last, so that little is shaded only to be hidden.
void Renderer::draw_opaque(const Frame& frame) {
  picture_.begin_opaque().bind();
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

/// Water mirrors what has been darkened, and the air then lies over both.
void Renderer::work_on_the_screen(const Frame& frame) {
  const Surface colour = picture_.colour_alone();
  picture_.select_depth_and_shares();
  if (passes_.occlusion) {
    timer_.time(Pass::kOcclusion, [&] { passes_.occlusion->draw(colour, counts_); });
  }
  if (passes_.contact_shadows) {
    timer_.time(Pass::kContact, [&] {
      passes_.contact_shadows->blend_over(colour, GL_ZERO, GL_SRC_COLOR, counts_);
    });
  }
  if (!frame.water.empty()) {
    timer_.time(Pass::kWater, [&] {
      picture_.keep_what_is_behind();
      draw_water(frame);
    });
    picture_.select_depth_and_shares();
  }
  if (passes_.fog) {
    timer_.time(Pass::kFog, [&] { passes_.fog->draw(colour, counts_); });
  }
}

void Renderer::draw_water(const Frame& frame) {
  picture_.colour_and_depth().bind();
  blend_premultiplied();
  ground_.draw_water(frame, counts_);
  glDisable(GL_BLEND);
}

void Renderer::draw_translucent(const Frame& frame) {
  picture_.colour_and_depth().bind();
  blend_premultiplied();
  models_.draw_ghosts(frame.ghosts, frame.ghost_colour, counts_);
  if (imported_) {
    imported_->draw_ghosts(frame.ghosts, frame.ghost_colour, counts_);
  }
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  jets_.draw(frame.jets, counts_);
  sprites_.draw(frame.sprites, counts_);
  if (passes_.dust) {
    passes_.dust->draw(counts_);
  }
  glDisable(GL_DEPTH_TEST);
  sprites_.draw(frame.marks, counts_);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

/// Each reads the picture that the one before has left selected.
void Renderer::filter_picture(const Frame& frame) {
  const auto run = [&](Pass pass, auto& filter) {
    if (filter) {
      timer_.time(pass, [&] { filter->draw(counts_); });
    }
  };
  picture_.select_depth_and_shares();
  select_texture(picture_.colour().texture(), TextureUnit::kPicture);
  run(Pass::kAntialias, passes_.taa ? passes_.taa : passes_.fxaa);
  run(Pass::kUpscale, passes_.upscaler);
  if (frame.camera.pose.lens.focus_m > 0) {
    run(Pass::kFocus, passes_.focus);
  }
  run(Pass::kGlow, passes_.glow);
}

void Renderer::finish(const Surface& destination) {
  timer_.time(Pass::kFinish, [&] { finish_.draw(destination, counts_); });
  glActiveTexture(GL_TEXTURE0);
}

}  // namespace inglewold
