#pragma once

#include <string>

#include "render/renderer.hpp"
#include "scene/scene.hpp"

namespace inglewold {

/// One character on the diorama's path, to be turned round, edited and saved. It needs a current
/// OpenGL context for as long as it lives.
class Workshop {
 public:
  static constexpr std::size_t kLongestNameBytes = 40;

  Workshop(std::shared_ptr<const Content> content, Look look, const Quality& quality);

  void draw(float seconds, const Surface& surface);

  /// Throws an InputError, and then nothing has changed.
  void load(const std::filesystem::path& path);
  /// Into the user's folder, under its name. It replaces only the file that it came from or was
  /// last saved as. Throws an InputError.
  std::filesystem::path save();
  /// As a newcomer might look.
  void shuffle();

  /// Leaves out what cannot be in a file's name.
  void type(std::string_view letters);
  void rub_out();
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const LifeRules& life() const { return view_.content->life; }

  Appearance appearance;
  int age = 0;
  Clip clip = Clip::kIdle;
  float heading = 0;
  float distance_m = 4.2F;

 private:
  WorldView view_;
  ModelLibrary library_;
  Renderer renderer_;
  Scene scene_;
  std::string name_;
  std::filesystem::path file_;
  Random dice_;
  double ticks_ = 0;
};

}  // namespace inglewold
