#include "save/clerk.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "sim/room.hpp"

namespace inglewold {

Clerk::Clerk(const World& world, std::optional<Shelf> shelf)
    : content_(world.content), shelf_(std::move(shelf)) {
  const auto reserve_like = [](auto& pool, const auto& original) {
    pool.reserve(with_room_to_grow(static_cast<int>(original.slot_count())));
  };
  reserve_like(copy_.resources, world.resources);
  reserve_like(copy_.piles, world.piles);
  reserve_like(copy_.people, world.people);
  reserve_like(copy_.creatures, world.creatures);
  copy_ = world;
}

bool Clerk::is_idle() const {
  if (!is_free() || writer_.jobs_left() > 0) {
    return false;
  }
  const std::scoped_lock lock(mutex_);
  return receipts_.empty() && keepsakes_.empty();
}

void Clerk::take(const World& world, const SaveHeader& header, std::optional<SaveKind> kind,
                 const ScriptMemories& memories) {
  wait_until_free();
  copy_ = world;
  memories_ = memories;
  saves_in_hand_ += kind ? 1 : 0;
  encoder_.post([this, header, kind] { encode(header, kind); });
}

void Clerk::encode(const SaveHeader& header, std::optional<SaveKind> kind) {
  try {
    auto bytes = std::make_shared<std::string>(encode_save(header, copy_, *content_, memories_));
    if (kind) {
      writer_.post(
          [this, receipt = SaveReceipt{*kind, copy_.tick}, bytes] { write(receipt, *bytes); });
    } else {
      bytes->shrink_to_fit();
      const std::scoped_lock lock(mutex_);
      keepsakes_.push_back({header.moment, bytes});
    }
  } catch (const std::bad_alloc&) {
    if (kind) {
      finish({*kind, copy_.tick, tr("there is not enough memory")});
    }
  }
}

void Clerk::write(SaveReceipt receipt, const std::string& bytes) {
  try {
    if (shelf_) {
      write_file_in_folder(shelf_->path_for(receipt.kind, receipt.tick), bytes);
    } else {
      receipt.failure = tr("there is no folder for saves");
    }
  } catch (const std::exception& error) {
    receipt.failure = error.what();
  }
  finish(std::move(receipt));
}

void Clerk::finish(SaveReceipt receipt) {
  const std::scoped_lock lock(mutex_);
  receipts_.push_back(std::move(receipt));
  --saves_in_hand_;
}

void Clerk::write_quietly(std::filesystem::path path, std::shared_ptr<const std::string> bytes) {
  // A disk that is far behind must not keep saves waiting, or memory in use.
  constexpr std::size_t kLongestQueue = 16;
  if (bytes && writer_.jobs_left() > kLongestQueue) {
    return;
  }
  do_quietly([path = std::move(path), bytes = std::move(bytes)] {
    if (bytes) {
      write_file_in_folder(path, *bytes);
    } else {
      std::filesystem::remove(path);
    }
  });
}

void Clerk::do_quietly(std::function<void()> work) {
  writer_.post([work = std::move(work)] {
    try {
      work();
    } catch (const std::exception&) {
      return;
    }
  });
}

std::vector<SaveReceipt> Clerk::take_receipts() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(receipts_, {});
}

std::vector<Keepsake> Clerk::take_keepsakes() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(keepsakes_, {});
}

void Clerk::wait_until_idle() {
  encoder_.wait_until_idle();
  writer_.wait_until_idle();
}

}  // namespace inglewold
