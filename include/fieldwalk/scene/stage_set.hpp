// A stage's props, repeated without end over the floor.
#pragma once

#include "fieldwalk/base/lamp.hpp"
#include "fieldwalk/scene/stage_settings.hpp"

namespace fieldwalk {

/// Solids that do not blend, in one space whose origin is on the floor.
struct Prop {
    std::string name;
    std::vector<std::shared_ptr<const Solid>> solids;
    float radius = 0, top = 0;  ///< of an upright cylinder around it
};

struct PlacedProp {
    std::shared_ptr<const Prop> prop;
    Transform place;  ///< into the world
};

/// What stands around the figure at one moment, in world space.
struct StageMoment {
    std::optional<SceneryDesign> scenery;  ///< nothing for the studio's floor and backdrop
    std::vector<PlacedProp> props;
    std::vector<Lamp> lamps;
    float unit = 1;   ///< metres in one of the stage's lengths
    vec3 origin{0};   ///< where one of its repeats has its origin: the nearest one to the figure
    float aside = 0;  ///< metres by which each side has moved out, to let a crowd through
};

/// A line from the eye to the floor under the figure, over a stage that stands still.
struct Sightline {
    vec3 eye, foot;
    float slack = 0;  ///< metres by which props may come nearer to it
};

/// Where and when a stage is seen.
struct StageVisit {
    vec3 focus{0};
    double travel = 0;  ///< metres that the stage has moved toward -Z
    float unit = 1;
    double time = 0;
    double loopSeconds = 0;   ///< after which all is as it was; 0 where that never happens
    bool comesRound = false;  ///< each repeat of a prop passes the figure in its turn
    /// Props that come within `clearance` metres of any of these shrink away, over `leeway` more.
    std::span<const Sightline> sightlines;
    float clearance = 0, leeway = 0;
    float aside = 0;
};

/// Built once for each edit. Immutable, so threads may share one.
class StageSet {
public:
    explicit StageSet(const StageSettings& settings);

    /// One of `stageNames`, with nothing added.
    static const StageSet& named(std::string_view name);

    bool isBareStudio() const { return !scenery_ && copies_.empty(); }

    /// Reuses the moment's storage.
    void fill(const StageVisit& visit, StageMoment& moment) const;

private:
    struct Copy {
        std::shared_ptr<const Prop> prop;
        Transform place;  ///< into the first repeat
        vec3 lamp;
        float lampReach;
        float seen;  ///< how far from the figure it is drawn
    };

    /// In the stage's lengths.
    float sight() const;
    void plant(const PropDesign& design);

    std::optional<SceneryDesign> scenery_;
    std::vector<Copy> copies_;
};

}  // namespace fieldwalk
