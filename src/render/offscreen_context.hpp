#pragma once

namespace inglewold {

/// An OpenGL context that needs no display, current on this thread for as long as it lives.
class OffscreenContext {
 public:
  /// Throws an InputError if the computer has no OpenGL that is new enough.
  OffscreenContext();
  OffscreenContext(const OffscreenContext&) = delete;
  OffscreenContext& operator=(const OffscreenContext&) = delete;
  ~OffscreenContext();

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace inglewold
