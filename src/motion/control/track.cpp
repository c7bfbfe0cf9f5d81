#include "control/track.hpp"

#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/motion/gait.hpp"

namespace fieldwalk::control {

Track::Track(std::shared_ptr<const Move> move, const Body& body, float speed)
    : move_(std::move(move)),
      body_(body),
      speed_(speed),
      seconds_(move_->seconds() / (dynamic_cast<const Gait*>(move_.get()) ? 1 : speed)),
      cruise_(glm::conjugate(move_->place(0).rotation()) * kForward *
              float(move_->floorTravel() / seconds_)) {
    findFootfalls(0);
    findFootfalls(1);
}

bool Track::isNamed(std::string_view name) const { return sameName(move_->name(), name); }

void Track::findFootfalls(int side) {
    constexpr double kSamplesPerSecond = 200, kLongestSettling = 0.35;
    const bool loops = move_->loops();
    const int count = std::max(int(seconds_ * kSamplesPerSecond), 50);
    const auto phaseOf = [count](int sample) { return double(sample) / count; };
    const auto isDown = [&](int sample) {
        return move_->isPlanted(kLegs[side], move_->within(phaseOf(sample)));
    };
    // A loop is read from a moment when the foot is down, so that no swing is cut in two.
    int first = 0;
    while (loops && first < count && !isDown(first)) first++;
    const int last = first + count;
    for (int lift = first, land = 0; lift <= last; lift = land + 1) {
        for (land = lift; land <= last && !isDown(land);) land++;
        if (land == lift) continue;
        int rise = land;
        while (rise < land + count && (loops || rise < count) && isDown(rise) &&
               phaseOf(rise - land) * seconds_ < 2 * kLongestSettling)
            rise++;
        const double settled = phaseOf(land + rise) / 2;
        // A foot that is still up when the move ends has no landing to hurry to.
        const bool lands = land <= last;
        footfalls_[side].push_back({phaseOf(lift), phaseOf(land - 1) + (lands ? 0 : 0.1 / seconds_), settled,
                                    between(settled, phaseOf(land)) * feetAt(phaseOf(land))[side].print});
    }
}

Placement Track::between(double from, double to) const {
    const Placement floor{kForward * float((to - from) * move_->floorTravel())};
    return move_->place(move_->within(from)).inverse() * floor * move_->place(move_->within(to));
}

Placement Track::unsteady(double from, double to) const {
    Placement moved = between(from, to);
    moved.position -= cruise_ * float((to - from) * seconds_);
    return moved;
}

stance::Feet Track::feetAt(double phase) const {
    return stance::feetOf(body_, forwardKinematics(body_.skeleton, move_->poseInPlace(move_->within(phase))));
}

std::optional<Footfall> Track::nextFootfall(int side, double phase) const {
    const std::vector<Footfall>& footfalls = footfalls_[side];
    if (footfalls.empty()) return std::nullopt;
    const double laps = move_->loops() ? std::floor(phase - footfalls.back().land) + 1 : 0;
    const auto found = std::ranges::upper_bound(footfalls, phase - laps, {}, &Footfall::land);
    if (found == footfalls.end()) return std::nullopt;
    return Footfall{found->lift + laps, found->land + laps, found->settled + laps, found->print};
}

}  // namespace fieldwalk::control
