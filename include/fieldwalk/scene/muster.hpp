// Who is in a crowd. Making them is slow, so it goes in steps.
#pragma once

#include <stop_token>

#include "fieldwalk/field/extra.hpp"
#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

struct CrowdMember {
    std::uint32_t seed = 0;
    Character character;
    Costume costume;
    FaceSettings face;
    std::shared_ptr<const Move> move;
    double hertz = 0, offset = 0;  ///< of its phase
    float heading = 0;
    Bounds swept;
};

class Muster {
public:
    /// All that a member depends on, besides its seed.
    struct Brief {
        int seed;
        bool dressed;
        float height, travel;
        double seconds;
        bool loops, dances;

        bool operator==(const Brief&) const = default;
    };

    /// With nobody recruited yet. Members that still suit will be shared with `before`, which may be null.
    Muster(const Scene& scene, const Move& lead, const Muster* before);

    /// Up to `most` more, on every core. After a stop request it returns early, with none.
    void recruit(std::size_t most, const std::stop_token& stop);
    std::size_t recruited() const { return recruited_; }
    /// Without the scene's own figure. Only those that are recruited may be read.
    const std::vector<std::shared_ptr<const CrowdMember>>& members() const { return members_; }

    const Brief& brief() const { return brief_; }
    Scene characterOf(std::uint32_t seed) const;

private:
    std::shared_ptr<const CrowdMember> makeMember(std::uint32_t seed) const;

    Brief brief_;
    Palette leadColors_;
    FaceSettings leadFace_;
    std::vector<std::uint32_t> castSeeds_;
    std::vector<std::shared_ptr<const CrowdMember>> members_;
    std::size_t recruited_ = 0;
};

}  // namespace fieldwalk
