#include "sim/region_jobs.hpp"

#include "sim/affairs.hpp"
#include "sim/caravans.hpp"
#include "sim/markets.hpp"
#include "sim/notables.hpp"
#include "sim/valley_trade.hpp"

namespace inglewold {
namespace {

// The order of the heap's array is in the checksum, and the standard library leaves that open.
RegionJob take_first_job(std::vector<RegionJob>& jobs) {
  const RegionJob first = std::exchange(jobs.front(), jobs.back());
  jobs.pop_back();
  for (std::size_t at = 0, child = 1; child < jobs.size(); at = child, child = 2 * at + 1) {
    child += child + 1 < jobs.size() && jobs[child + 1] < jobs[child] ? 1 : 0;
    if (jobs[at] <= jobs[child]) {
      break;
    }
    std::swap(jobs[at], jobs[child]);
  }
  return first;
}

void repeat_after(Region& region, RegionJob job, Tick ticks) {
  job.due += ticks;
  schedule(region, job);
}

void do_caravans_job(World& world, const RegionJob& job) {
  const CaravanId id{job.subject, job.generation};
  if (!world.region.caravans.contains(id)) {
    return;
  }
  const bool is_at_the_valley = world.region.caravans[id].to == kTheValley;
  if (job.kind == RegionJob::Kind::kHalfway) {
    pass_halfway(world, id, job.due);
  } else if (job.kind == RegionJob::Kind::kArrival) {
    (is_at_the_valley ? enter_the_valley : reach_a_market)(world, id, job.due);
  } else {
    (is_at_the_valley ? leave_the_valley : leave_a_market)(world, id, job.due);
  }
}

void do_job(World& world, const RegionJob& job) {
  switch (job.kind) {
    case RegionJob::Kind::kValleyHour:
      repeat_after(world.region, job, kTicksPerHour);
      tend_affairs(world);
      send_word_from_the_valley(world);
      break;
    case RegionJob::Kind::kMarketDay:
      repeat_after(world.region, job, kTicksPerDay);
      hold_market_day(world, static_cast<SettlementId>(job.subject), job.due);
      fill_the_roll(world, static_cast<SettlementId>(job.subject), job.due);
      break;
    case RegionJob::Kind::kDeath:
      pass_away(world, {job.subject, job.generation}, job.due);
      break;
    default:
      do_caravans_job(world, job);
  }
}

}  // namespace

void schedule(Region& region, RegionJob job) {
  std::vector<RegionJob>& jobs = region.jobs;
  job.due = next_hour_from(job.due);
  jobs.push_back(job);
  for (std::size_t at = jobs.size() - 1; at > 0 && jobs[at] < jobs[(at - 1) / 2];
       at = (at - 1) / 2) {
    std::swap(jobs[at], jobs[(at - 1) / 2]);
  }
}

int work_off_jobs(World& world, int budget) {
  std::vector<RegionJob>& jobs = world.region.jobs;
  const bool is_last_call = (world.tick + 1) % kTicksPerHour == 0;
  int done = 0;
  while (!jobs.empty() && jobs.front().due <= world.tick &&
         (done < budget || is_last_call || !jobs.front().can_wait)) {
    do_job(world, take_first_job(jobs));
    ++done;
  }
  return done;
}

}  // namespace inglewold
