#pragma once

#include <atomic>

#include "perf/worker.hpp"
#include "save/keepsakes.hpp"
#include "save/shelf.hpp"

namespace inglewold {

/// How a save went.
struct SaveReceipt {
  SaveKind kind = SaveKind::kQuick;
  Tick tick = 0;
  std::optional<std::string> failure;
};

/// Saves in the background. The simulation stops only while its state is copied; one thread then
/// encodes the copy, and another writes files one at a time, so a slow disk holds up nothing.
class Clerk {
 public:
  /// It makes room for a copy of the state now, so that the first save is as quick as any.
  Clerk(const World& world, std::optional<Shelf> shelf);

  /// Whether it could copy a state without waiting.
  [[nodiscard]] bool is_free() const { return encoder_.jobs_left() == 0; }
  /// Whether a save is on its way to the disk.
  [[nodiscard]] bool is_saving() const { return saves_in_hand_ > 0; }
  /// Whether it has nothing to do, and nothing to hand over.
  [[nodiscard]] bool is_idle() const;

  /// With no kind it makes a keepsake.
  void take(const World& world, const SaveHeader& header, std::optional<SaveKind> kind,
            const ScriptMemories& memories = {});

  /// For a file that only spares work: its failure is nobody's concern. Null bytes remove it.
  void write_quietly(std::filesystem::path path, std::shared_ptr<const std::string> bytes);
  /// The same for any work on the disk, after what has been asked for so far.
  void do_quietly(std::function<void()> work);

  std::vector<SaveReceipt> take_receipts();
  std::vector<Keepsake> take_keepsakes();
  void wait_until_free() { encoder_.wait_until_idle(); }
  void wait_until_idle();

 private:
  void encode(const SaveHeader& header, std::optional<SaveKind> kind);
  void write(SaveReceipt receipt, const std::string& bytes);
  void finish(SaveReceipt receipt);

  std::shared_ptr<const Content> content_;
  std::optional<Shelf> shelf_;
  State copy_;
  ScriptMemories memories_;
  std::atomic<int> saves_in_hand_ = 0;

  mutable std::mutex mutex_;
  std::vector<SaveReceipt> receipts_;
  std::vector<Keepsake> keepsakes_;

  // The encoder posts to the writer, so it must end first.
  Worker writer_;
  Worker encoder_;
};

}  // namespace inglewold
