#pragma once

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk {

/// A figure that is steered as it goes, by the controller that plays sequences.
class Drive {
public:
    /// It stands at the origin.
    explicit Drive(const Actor& actor);
    ~Drive();

    /// `way` is along the floor: zero stands, and a length of 1 is the natural pace of the walk or run.
    void steer(vec3 way, bool runs);
    /// Plays a move once; a loop such as a dance goes on until the figure is moved or does something else.
    /// Throws InputError for an unknown name.
    void perform(const std::string& move);
    void advance(double seconds);

    Pose pose() const;
    Placement place() const;
    vec3 focus() const;
    const std::string& playing() const;
    double seconds() const;

    /// Starts the recording afresh. It stops by itself at the length of the longest sequence.
    void record();
    double recordedSeconds() const;
    /// What has been done since `record`, as steps whose sequence takes nearly the same path.
    std::vector<Step> recordedSteps() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace fieldwalk
