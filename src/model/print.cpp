// The pose is meshed once to measure it, and again if that shows a need for a base, struts or padding.
#include "fieldwalk/model/print.hpp"

#include <algorithm>

#include "relief.hpp"
#include "supports.hpp"

namespace fieldwalk {
namespace {

// In figure heights.
constexpr float kPrintCell = 1.0f / 340, kPrintTolerance = 0.00005f;
constexpr float kBaseThickness = 0.03f, kBaseMargin = 0.05f, kLeastBaseRadius = 0.2f;
constexpr float kBaseSink = 0.008f;  ///< of the soles into it, so that round ones hold by more than a point
constexpr float kFootprintHeight = 0.1f;
constexpr float kStrutRadius = 0.006f;
/// A slicer reads this many at once, so fewer are not worth the time that simplifying takes.
constexpr std::size_t kEasyTriangles = 500'000;
// In metres, as printed.
constexpr float kThinnestBase = 0.002f, kShallowestRelief = 0.0004f;
// In the skull's radii.
constexpr float kLeastRelief = 0.03f, kMostRelief = 0.07f;

/// The figure and its chain about the origin, wherever the move has carried them.
Frame frameInPlace(const Animation& animation, double phase) {
    Frame frame = animation.frameAt(phase);
    const vec3 shift = -animation.actor().move().place(frame.phase).position;
    for (vec3& position : frame.joints.position) position += shift;
    for (Link& link : frame.field.links) link.center += shift;
    for (Part& part : frame.field.parts) part.placed.place.origin += shift;
    for (Cone& cone : frame.field.cones) {
        cone.a += shift;
        cone.b += shift;
        cone.placed.place.origin += shift;
    }
    return frame;
}

class Printer {
public:
    Printer(const Animation& animation, double phase, const PrintOptions& options)
        : options_(options),
          frame_(frameInPlace(animation, phase)),
          skull_(animation, frame_),
          height_(animation.actor().body().height),
          solids_(flatSolidsOf(frame_.field)) {
        for (const Link& link : frame_.field.links) solids_.push_back({{shapeOfLink(link)}});
        append(weldsOf(frame_.field));
        cell_ = cellFor(FlatField(solids_), kPrintCell * height_);
        remesh();
        const Bounds box = mesh_.bounds();
        floor_ = box.low.y;
        scale_ = options.height ? *options.height / (box.high.y - floor_) : 1;
    }

    Print print() {
        options_.report(0.3);
        const float thinnest = kThinnestPrint / scale_;
        std::vector<float> thicknesses = thicknessesOf(mesh_, field_, thinnest);
        const bool needsOwners = options_.base || std::ranges::min(thicknesses) < thinnest;
        const std::vector<int> owners = needsOwners ? ownersOfVertices() : std::vector<int>();
        for (std::size_t i = 0; i < owners.size(); i++)
            if (thicknesses[i] < thinnest) name(owners[i], print_.thickened);

        if (options_.base) addBase(owners);
        addStruts(thinnest);
        const auto firstPadding = int(solids_.size());
        // Balls narrower than this would slip through the grid, and so little can be pushed out in place.
        if (thinnest > 2 * cell_) append(paddingFor(mesh_, thicknesses, thinnest));
        std::vector<bool> isPadding(mesh_.positions.size());
        if (solids_.size() > field_.solids().size()) {
            remesh();
            keepLargestShell();
            thicknesses = thicknessesOf(mesh_, field_, thinnest);
            isPadding.clear();
            for (const int owner : ownersOfVertices()) isPadding.push_back(owner >= firstPadding);
        }
        options_.report(0.6);
        for (std::size_t i = 0; i < thicknesses.size(); i++)
            mesh_.positions[i] += mesh_.normals[i] * ((thinnest - thicknesses[i]) / 2);
        smooth(mesh_, isPadding);

        const float radius = skull_.place.scale;
        engraveFace(mesh_, field_, skull_,
                    std::clamp(kShallowestRelief / scale_, kLeastRelief * radius, kMostRelief * radius));
        options_.report(0.7);
        if (mesh_.triangles.size() > kEasyTriangles)
            simplify(mesh_, {.tolerance = kPrintTolerance * height_});
        bringToSize();
        print_.mesh = std::move(mesh_);
        return std::move(print_);
    }

private:
    void append(const std::vector<FlatSolid>& more) {
        solids_.insert(solids_.end(), more.begin(), more.end());
    }

    void remesh() {
        field_ = FlatField(solids_);
        mesh_ = meshSurface(field_, cell_);
    }

    bool isChain(int solid) const {
        return solid >= frame_.field.solidCount() || !frame_.field.coneOf(solid).joint;
    }

    void name(int solid, std::vector<std::string>& names) const {
        const Part* part = isChain(solid) ? nullptr : frame_.field.partOf(solid);
        const std::string_view name = isChain(solid) ? "chain"
                                      : part         ? part->name
                                                     : frame_.field.cones[solid].name;
        if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    }

    std::vector<int> ownersOfVertices() const {
        std::vector<int> owners(mesh_.positions.size());
        forEachNear(field_, mesh_.positions, 0, [&](std::uint32_t i, const FlatField& nearby) {
            owners[i] = nearby.nearestSolid(mesh_.positions[i]);
        });
        return owners;
    }

    /// A disc under what stands on the floor and under the middle of the body, so that it does not topple.
    void addBase(std::span<const int> owners) {
        std::vector<vec3> body;
        for (std::size_t i = 0; i < owners.size(); i++)
            if (!isChain(owners[i])) body.push_back(mesh_.positions[i]);
        const float sole = std::ranges::min(body, {}, [](vec3 p) { return p.y; }).y;
        glm::dvec3 mean(0);
        for (const vec3 p : body) mean += glm::dvec3(p) / double(body.size());
        std::erase_if(body, [&](vec3 p) { return p.y > sole + kFootprintHeight * height_; });
        body.emplace_back(mean);
        Bounds footprint;
        for (const vec3 p : body) footprint.include(p, 0);
        const vec3 middle = (footprint.low + footprint.high) / 2.0f;
        float radius = kLeastBaseRadius * height_;
        for (const vec3 p : body)
            radius = std::max(radius, glm::length((p - middle) * vec3(1, 0, 1)) + kBaseMargin * height_);

        const float top = sole + kBaseSink * height_;
        // A chain that lies on the floor under a leap must not hang below the base.
        const float half =
            std::max({kBaseThickness * height_, kThinnestBase / scale_, top - floor_ + cell_}) / 2;
        solids_.push_back({{{.kind = ShapeKind::Cylinder,
                             .center = {middle.x, top - half, middle.z},
                             .size = {radius + half, half, radius}}}});
        floor_ = top;
    }

    void addStruts(float thinnest) {
        for (const auto& [loose, firm] : gapsIn(mesh_)) {
            name(field_.nearestSolid(loose), print_.strutted);
            solids_.push_back(
                barBetween(loose, firm, std::max({kStrutRadius * height_, 0.6f * thinnest, cell_})));
        }
    }

    /// Everything has been joined on by now, so another shell can only be a flake off a feather edge.
    void keepLargestShell() {
        const std::vector<std::uint32_t> leaders = shellLeaders(mesh_);
        std::vector<std::uint32_t> sizes(leaders.size());
        for (const std::uint32_t leader : leaders) sizes[leader]++;
        const auto largest = std::uint32_t(std::ranges::max_element(sizes) - sizes.begin());
        std::erase_if(mesh_.triangles, [&](Triangle t) { return leaders[t.x] != largest; });
        mesh_.dropLooseVertices();
    }

    void bringToSize() {
        const Bounds box = mesh_.bounds();
        const float ground = options_.base ? floor_ : box.low.y;
        const float scale = options_.height ? *options_.height / (box.high.y - ground) : 1;
        const vec3 lift = options_.height || options_.base ? -kUp * box.low.y : vec3(0);
        for (vec3& position : mesh_.positions) position = (position + lift) * scale;
        print_.height = (box.high.y - ground) * scale;
        print_.baseHeight = (ground - box.low.y) * scale;
    }

    const PrintOptions& options_;
    Frame frame_;
    Skull skull_;
    float height_, cell_ = 0;
    float scale_ = 1;                ///< printed metres for each of the scene's
    float floor_ = 0;                ///< the lowest point, or the top of the base
    std::vector<FlatSolid> solids_;  ///< the field's own, and then the chain's links and whatever is added
    FlatField field_;
    Mesh mesh_;
    Print print_;
};

}  // namespace

Print printOf(const Animation& animation, double phase, const PrintOptions& options) {
    return Printer(animation, phase, options).print();
}

}  // namespace fieldwalk
