#include "app/picture.hpp"

#include "scene/diorama.hpp"
#include "scene/gallery.hpp"
#include "scene/named_views.hpp"
#include "ui/interface.hpp"

namespace inglewold {
namespace {

/// It is no part of the world, so it has no game and no interface.
Picture picture_of_a_stage(const World& world, const Look& look, const ViewOptions& options) {
  WorldView real;
  update_view(world, real, {.chunks = TileRect{}});
  const bool is_gallery = options.camera == "gallery";
  const WorldView view = is_gallery ? stage_gallery(real) : stage_diorama(real);
  const ModelLibrary library(model_files_of(*view.content));
  Renderer renderer(library, chosen_quality(options));
  Quality quality = renderer.quality();
  if (is_gallery) {
    quality.cover_per_tile = 0;  // Wild plants would hide the exhibits.
  }
  Scene scene(view, library, look, quality);
  if (is_gallery) {
    scene.exhibit(gallery_exhibits(scene.setting(), *view.content));
  }
  const Camera camera(is_gallery ? gallery_pose() : diorama_pose(scene.setting().landscape),
                      static_cast<float>(options.size.x) / static_cast<float>(options.size.y));
  const Frame& frame = scene.describe(view, view.tick, camera, {});
  const Target target(options.size);
  const FrameReport report{renderer.draw(frame, target.surface()), frame.figures,
                           frame.detailed_figures, renderer.quality().point_lights};
  return {target.surface().read(), report};
}

}  // namespace

Picture take_picture(NewGame& played, const Look& look, const ViewOptions& view,
                     const std::string& flag, bool with_interface) {
  if (is_a_staged_view(view.camera)) {
    return picture_of_a_stage(played.playthrough.world(), look, view);
  }
  Game game(played.playthrough, look, chosen_quality(view));
  game.fix_camera(parse_view(flag, view.camera, game.view(), game.landscape()));
  played.director->pose_for_a_picture(game);
  const Target target(view.size);
  game.update(0, view.size);
  const FrameReport report = game.draw(target.surface());
  if (with_interface) {
    Interface interface(game);
    // Panels measure themselves unseen in their first frame.
    interface.draw(0, view.size);
    interface.draw(0, view.size);
  }
  return {target.surface().read(), report};
}

}  // namespace inglewold
