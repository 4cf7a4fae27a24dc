#pragma once

#include <memory>
#include <vector>

namespace inglewold {

/// Draws each panel that has not changed as one picture, in place of its thousands of slivers,
/// which are most of what the interface costs a software renderer. It works on Dear ImGui's
/// present context, which must outlive it.
class PanelCache {
 public:
  PanelCache();
  PanelCache(const PanelCache&) = delete;
  PanelCache& operator=(const PanelCache&) = delete;
  ~PanelCache();

 private:
  class Panel;

  /// Between laying out a frame and drawing it.
  void stand_in();

  unsigned hook_ = 0;
  std::vector<std::unique_ptr<Panel>> panels_;
};

}  // namespace inglewold
