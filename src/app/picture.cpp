#include "app/picture.hpp"

#include "app/view_choice.hpp"
#include "art/appearance_file.hpp"
#include "game/picture_tuning.hpp"
#include "scene/cast.hpp"
#include "scene/diorama.hpp"
#include "scene/gallery.hpp"
#include "scene/named_views.hpp"
#include "ui/interface.hpp"

namespace inglewold {
namespace {

/// Sets a stage's scene, and says where it is seen from.
CameraPose set_the_stage(const std::string& name, const ModelLibrary& library,
                         const WorldView& view, Scene& scene) {
  const Setting& setting = scene.setting();
  if (name == "gallery") {
    scene.exhibit(gallery_exhibits(setting, *view.content));
    return gallery_pose();
  }
  if (name == "cast") {
    std::vector<Appearance> folk;
    std::ranges::transform(example_appearances(), std::back_inserter(folk), read_appearance);
    scene.exhibit(cast_exhibits(setting, library, *view.content, folk));
    return cast_pose(setting.landscape);
  }
  scene.give(individual_of(view.figures.front()), diorama_fox());
  return diorama_pose(setting.landscape);
}

WorldView staged_view(const std::string& name, const World& world) {
  WorldView real;
  update_view(world, real, {.chunks = TileRect{}});
  if (name == "gallery") {
    return stage_gallery(real);
  }
  return name == "cast" ? stage_cast(real) : stage_diorama(real);
}

/// It is no part of the world, so it has no game and no interface.
Picture picture_of_a_stage(const World& world, const Look& plain_look, const ViewOptions& options) {
  const Settings settings = flagged_settings(options);
  const Look look = tuned_look(plain_look, settings);
  const WorldView view = staged_view(options.camera, world);
  const ModelLibrary library(model_files_of(*view.content));
  Renderer renderer(library,
                    with_features(tuned_quality(chosen_quality(options), settings), look.features));
  Quality quality = renderer.quality();
  if (options.camera == "gallery") {
    quality.cover_per_tile = 0;  // Wild plants would hide the exhibits.
  }
  Scene scene(view, library, look, quality);
  scene.turn_the_sun(glm::radians(static_cast<float>(settings.sun_turn_degrees)));
  const Camera camera(tuned_pose(set_the_stage(options.camera, library, view, scene), settings),
                      static_cast<float>(options.size.x) / static_cast<float>(options.size.y));
  scene.settle(view, view.tick, camera);
  const Frame& frame = scene.describe(view, view.tick, camera, {});
  const Target target(options.size);
  const FrameReport report{renderer.draw_still(frame, target.surface()), frame.figures,
                           frame.detailed_figures, renderer.quality().point_lights};
  return {target.surface().read(), report};
}

}  // namespace

Picture take_picture(NewGame& played, const Look& look, const ViewOptions& view,
                     const std::string& flag, bool with_interface) {
  if (is_a_staged_view(view.camera)) {
    return picture_of_a_stage(played.playthrough.world(), look, view);
  }
  Game game(played.playthrough, look, chosen_quality(view), flagged_settings(view));
  game.fix_camera(parse_view(flag, view.camera, game.view(), game.setting()));
  played.director->pose_for_a_picture(game);
  const Target target(view.size);
  game.update(0, view.size);
  const FrameReport report = game.draw_still(target.surface());
  if (view.menu) {
    game.open_menu_at(*view.menu);
  }
  if (with_interface || view.menu) {
    Interface interface(game);
    // Panels measure themselves unseen in their first frame.
    interface.draw(0, view.size);
    interface.draw(0, view.size);
  }
  return {target.surface().read(), report};
}

}  // namespace inglewold
