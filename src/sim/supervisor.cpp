#include "sim/supervisor.hpp"

#include <algorithm>
#include <stdexcept>

namespace inglewold {

void Supervisor::throw_if_faulty(System system) const {
  if (faulty_ == system) {
    throw std::runtime_error("an injected fault");
  }
}

void Supervisor::note_stall(Stall stall) {
  if (std::ranges::count(stalls_, stall.system, &Stall::system) == 0) {
    stalls_.push_back(std::move(stall));
  }
}

}  // namespace inglewold
