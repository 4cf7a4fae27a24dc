#include "app/picture.hpp"

#include "scene/named_views.hpp"
#include "ui/interface.hpp"

namespace inglewold {

Picture take_picture(NewGame& played, const Look& look, const ViewOptions& view,
                     const std::string& flag, bool with_interface) {
  Game game(played.playthrough, look, chosen_quality(view));
  game.fix_camera(parse_view(flag, view.camera, game.view().land, game.landscape()));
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
