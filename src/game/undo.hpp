#pragma once

#include <deque>
#include <span>

#include "game/reversals.hpp"
#include "save/playthrough.hpp"

namespace inglewold {

/// Commands that one click gives, and that one undo takes back.
struct OrdersTogether {
  std::vector<Command> commands;
  std::string title;
};

enum class Retrace : std::uint8_t { kUndo, kRedo };

struct UndoStatus {
  std::string next_undo;  ///< The title of that step; empty if there is none.
  std::string next_redo;
  std::string receipt;  ///< For the last step that was retraced in full.
  int receipts = 0;
};

/// The player's latest orders. Undoing one gives further commands, so time never goes back and a
/// recording needs to know nothing of it. What is too late to undo becomes a Tiding.
class UndoSteps {
 public:
  static constexpr std::size_t kMostSteps = 100;

  /// A refusal is returned only if none of them was accepted.
  Reason give(Playthrough& playthrough, const OrdersTogether& orders);
  Reason give(Playthrough& playthrough, const Command& command);
  void retrace(Playthrough& playthrough, Retrace way);
  /// For when the world becomes another.
  void forget();

  [[nodiscard]] const UndoStatus& status() const { return status_; }

 private:
  struct Step {
    std::string title;
    std::vector<KeptOrder> orders;
    std::deque<KeptOrder> reversals;

    /// Adds the command to the step if it is accepted.
    Reason give(Playthrough& playthrough, const Command& command);
  };

  void undo(Playthrough& playthrough);
  void redo(Playthrough& playthrough);
  void give_receipt(std::string words);
  void update_status();

  std::deque<Step> done_;
  std::deque<Step> undone_;
  UndoStatus status_;
};

}  // namespace inglewold
