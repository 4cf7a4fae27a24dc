// The one place for migrations. Fields that were only added, removed, reordered or widened need
// none.

#include "save/format.hpp"

#include <array>

namespace inglewold {
namespace {

/// What changed after a version. Either may be null.
struct Migration {
  void (*rename_fields)(Shape& stored) = nullptr;
  void (*change_state)(State& state) = nullptr;
};

/// From version 1 to 2, from 2 to 3, and so on.
constexpr std::array<Migration, kFormatVersion - 1> kMigrations{};

template <class T>
void migrate(T& stored, int version, void (*Migration::*step)(T&)) {
  for (const Migration& migration : std::span(kMigrations).subspan(version - 1)) {
    if (migration.*step != nullptr) {
      (migration.*step)(stored);
    }
  }
}

}  // namespace

void migrate_shape(Shape& stored, int version) {
  migrate(stored, version, &Migration::rename_fields);
}

void migrate_state(State& state, int version) {
  migrate(state, version, &Migration::change_state);
}

}  // namespace inglewold
