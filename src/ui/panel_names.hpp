#pragma once

namespace inglewold {

// The panels that others look up, to keep clear of them.

inline constexpr const char* kLedgerPanel = "ledger";
inline constexpr const char* kAdvicePanel = "advice";
inline constexpr const char* kSelectionPanel = "selection";
inline constexpr const char* kMenuPanel = "menu";
inline constexpr const char* kToolsPanel = "tools";
inline constexpr const char* kShelfPanel = "shelf";
inline constexpr const char* kTimelinePanel = "timeline";
inline constexpr const char* kTimelineButtonPanel = "timeline button";

}  // namespace inglewold
