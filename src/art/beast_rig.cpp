#include "art/beast_rig.hpp"

namespace inglewold {
namespace {

constexpr BeastRig kDeerRig{.fore = {.hip{0.085F, 0.76F, 0.27F},
                                     .knee{0.092F, 0.56F, 0.17F},
                                     .hock{0.08F, 0.32F, 0.2F},
                                     .ankle{0.075F, 0.09F, 0.195F},
                                     .toe{0.075F, 0, 0.255F}},
                            .hind = {.hip{0.075F, 0.8F, -0.34F},
                                     .knee{0.1F, 0.57F, -0.25F},
                                     .hock{0.085F, 0.36F, -0.43F},
                                     .ankle{0.08F, 0.09F, -0.39F},
                                     .toe{0.08F, 0, -0.33F}},
                            .waist{0, 0.8F, -0.05F},
                            .neck{0, 0.78F, 0.27F},
                            .head{0, 1.15F, 0.51F},
                            .jaw{0, 1.125F, 0.57F},
                            .nose{0, 1.128F, 0.768F},
                            .ear{0.06F, 1.23F, 0.5F},
                            .tail{0, 0.88F, -0.45F},
                            .half_width_m = 0.175F};

constexpr BeastRig kHareRig{.fore = {.hip{0.042F, 0.2F, 0.09F},
                                     .knee{0.048F, 0.12F, 0.045F},
                                     .hock{0.042F, 0.05F, 0.09F},
                                     .ankle{0.042F, 0.022F, 0.1F},
                                     .toe{0.042F, 0, 0.15F}},
                            .hind = {.hip{0.062F, 0.19F, -0.13F},
                                     .knee{0.088F, 0.125F, -0.04F},
                                     .hock{0.088F, 0.03F, -0.165F},
                                     .ankle{0.092F, 0.022F, -0.055F},
                                     .toe{0.092F, 0, 0.01F}},
                            .waist{0, 0.2F, -0.02F},
                            .neck{0, 0.21F, 0.07F},
                            .head{0, 0.315F, 0.14F},
                            .jaw{0, 0.292F, 0.18F},
                            .nose{0, 0.31F, 0.277F},
                            .ear{0.026F, 0.375F, 0.14F},
                            .tail{0, 0.16F, -0.2F},
                            .half_width_m = 0.125F};

constexpr BeastRig kSheepRig{.fore = {.hip{0.11F, 0.5F, 0.2F},
                                      .knee{0.115F, 0.35F, 0.13F},
                                      .hock{0.11F, 0.19F, 0.155F},
                                      .ankle{0.11F, 0.07F, 0.15F},
                                      .toe{0.11F, 0, 0.21F}},
                             .hind = {.hip{0.11F, 0.52F, -0.28F},
                                      .knee{0.12F, 0.36F, -0.21F},
                                      .hock{0.115F, 0.21F, -0.32F},
                                      .ankle{0.115F, 0.07F, -0.3F},
                                      .toe{0.115F, 0, -0.24F}},
                             .waist{0, 0.54F, -0.05F},
                             .neck{0, 0.52F, 0.2F},
                             .head{0, 0.74F, 0.43F},
                             .jaw{0, 0.685F, 0.48F},
                             .nose{0, 0.695F, 0.645F},
                             .ear{0.07F, 0.785F, 0.455F},
                             .tail{0, 0.64F, -0.42F},
                             .half_width_m = 0.28F};

constexpr BeastRig kWolfRig{.fore = {.hip{0.08F, 0.57F, 0.25F},
                                     .knee{0.088F, 0.38F, 0.15F},
                                     .hock{0.078F, 0.16F, 0.185F},
                                     .ankle{0.078F, 0.055F, 0.195F},
                                     .toe{0.078F, 0, 0.29F}},
                            .hind = {.hip{0.065F, 0.59F, -0.33F},
                                     .knee{0.092F, 0.39F, -0.25F},
                                     .hock{0.085F, 0.21F, -0.42F},
                                     .ankle{0.085F, 0.055F, -0.395F},
                                     .toe{0.085F, 0, -0.305F}},
                            .waist{0, 0.6F, -0.05F},
                            .neck{0, 0.6F, 0.22F},
                            .head{0, 0.75F, 0.46F},
                            .jaw{0, 0.71F, 0.53F},
                            .nose{0, 0.755F, 0.755F},
                            .ear{0.07F, 0.85F, 0.485F},
                            .tail{0, 0.64F, -0.4F},
                            .half_width_m = 0.195F};

/// It has a deer's legs, and so can share its gaits.
constexpr BeastRig kMuleRig{.fore = kDeerRig.fore,
                            .hind = kDeerRig.hind,
                            .waist{0, 0.8F, -0.05F},
                            .neck{0, 0.8F, 0.27F},
                            .head{0, 1.06F, 0.56F},
                            .jaw{0, 0.98F, 0.63F},
                            .nose{0, 0.93F, 0.875F},
                            .ear{0.055F, 1.16F, 0.54F},
                            .tail{0, 0.9F, -0.48F},
                            .half_width_m = 0.22F};

}  // namespace

BeastLegJoints BeastRig::joints_of(BeastLeg leg) const {
  const BeastLegJoints& left = is_fore(leg) ? fore : hind;
  const float side = flank_of(leg);
  return {mirrored(left.hip, side), mirrored(left.knee, side), mirrored(left.hock, side),
          mirrored(left.ankle, side), mirrored(left.toe, side)};
}

const BeastRig& rig_of(Beast beast) {
  static constexpr std::array kRigs{kDeerRig, kHareRig, kSheepRig, kWolfRig, kMuleRig};
  return kRigs.at(static_cast<std::size_t>(beast));
}

}  // namespace inglewold
