#include "pieces.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace fieldwalk {
namespace {

/// A grid of n cells to the figure's height gives about 2 n squared triangles.
constexpr float kLeastCells = 150, kMostCells = 360;
constexpr float kOversampling = 4;  ///< triangles made for each one kept
/// Squares of the grid, on a small budget: what any piece may have, and all of them together.
constexpr float kSquaresInSmallPiece = 3'000, kMostSquaresInAll = 300'000;

/// In figure heights: the error that a full change of weights along one edge counts as.
constexpr float kBendingError = 0.006f;
constexpr float kHeadCare = 1.5f;     ///< errors on the head are the ones that people see
constexpr float kFirmWeight = 0.85f;  ///< from which a vertex moves with one bone
constexpr float kLooseWeight = 0.2f;

std::vector<ModelPiece> groupedByBlends(const Field& field, const Armature& armature, float height) {
    std::vector<FlatSolid> all = flatSolidsOf(field);
    std::vector<ModelPiece> pieces;
    std::vector<std::vector<FlatSolid>> members;
    struct Seat {
        std::size_t piece;
        int solid;
    };
    std::vector<Seat> seats;
    for (int i = 0; i < field.solidCount(); i++) {
        FlatSolid& solid = all[i];
        const bool joins = solid.parent >= 0 && (solid.k > 0 || !field.partOf(i));
        const std::size_t piece = joins ? seats[solid.parent].piece : pieces.size();
        pieces.resize(std::max(pieces.size(), piece + 1));
        members.resize(pieces.size());
        seats.push_back({piece, int(members[piece].size())});
        solid.parent = joins ? seats[solid.parent].solid : -1;
        if (!field.coneOf(i).joint) solid.shapes.front().coat.material = Material::Metal;
        members[piece].push_back(std::move(solid));
        pieces[piece].solids.push_back(i);
        pieces[piece].carriers.push_back(carrierOf(armature, field, i, height));
    }
    for (std::size_t i = 0; i < pieces.size(); i++) pieces[i].field = FlatField(std::move(members[i]));
    return pieces;
}

/// Finer than `cell` for a piece with fine details, as far as that is cheap.
std::vector<float> cellsOf(const std::vector<ModelPiece>& pieces, float cell, int mostTriangles) {
    std::vector<float> cells;
    float squares = 0;
    for (const ModelPiece& piece : pieces) {
        float area = 0, detail = cell;
        for (const FlatSolid& solid : piece.field.solids()) {
            area += areaOf(solid);
            for (const Shape& shape : solid.shapes) {
                const vec3 s = shape.size;
                const Sizes sizes = traitsOf(shape.kind).sizes;
                const float width = sizes == Sizes::Ring ? s.z
                                    : sizes == Sizes::Rod
                                        ? std::max(s.x, s.z)
                                        : std::clamp(s.z, std::min(s.x, s.y), std::max(s.x, s.y));
                if (shape.op != ShapeOp::Paint) detail = std::min(detail, width / 2);
            }
        }
        const float affordable = std::min(
            0.75f * cell, std::sqrt(area / std::max(kSquaresInSmallPiece, 0.4f * float(mostTriangles))));
        cells.push_back(cellFor(piece.field, std::max({detail, affordable, 0.02f * cell})));
        squares += area / (cells.back() * cells.back());
    }
    const float excess = squares / std::max(kMostSquaresInAll, 3 * float(mostTriangles));
    for (float& each : cells) each *= std::sqrt(std::max(excess, 1.0f));
    return cells;
}

/// How deep a vertex lies in other pieces. Below zero where it shows.
struct Burial {
    float always = -1;  ///< in what moves with it
    float mostly = -1;  ///< in what is on any bone that has much say in it
};

/// By piece and vertex.
std::vector<std::vector<Burial>> burialsOf(const std::vector<ModelPiece>& pieces, float tie) {
    struct Company {
        std::vector<FlatSolid> solids;
        std::vector<std::size_t> owners;
        std::vector<vec3> points;
        std::vector<std::pair<std::size_t, std::size_t>> vertices;
    };
    std::map<int, Company> byBone;
    std::vector<std::vector<Burial>> burials;
    for (std::size_t owner = 0; owner < pieces.size(); owner++) {
        const ModelPiece& piece = pieces[owner];
        burials.emplace_back(piece.mesh.positions.size());
        for (std::size_t i = 0; i < piece.carriers.size(); i++) {
            Company& company = byBone[piece.carriers[i].bone];
            company.solids.push_back({piece.field.solids()[i].shapes});
            company.owners.push_back(owner);
        }
        for (std::size_t i = 0; i < piece.influences.size(); i++)
            for (int slot = 0; slot < 4 && piece.influences[i].weights[slot] > kLooseWeight; slot++) {
                Company& company = byBone[piece.influences[i].bones[slot]];
                company.points.push_back(piece.mesh.positions[i]);
                company.vertices.emplace_back(owner, i);
            }
    }
    for (auto& entry : byBone) {
        Company& company = entry.second;
        if (company.owners.empty() || company.owners.front() == company.owners.back()) continue;
        const FlatField together(std::move(company.solids));
        forEachNear(together, company.points, tie, [&](std::uint32_t i, const FlatField& nearby) {
            const std::size_t owner = company.vertices[i].first;
            const std::size_t vertex = company.vertices[i].second;
            float depth = -1;
            nearby.forEachSolid(company.points[i], [&](int solid, float distance) {
                // Of two surfaces in one place, the later piece's is kept.
                const std::size_t other = company.owners[solid];
                if (other != owner) depth = std::max(depth, (other > owner ? tie : -tie) - distance);
            });
            Burial& burial = burials[owner][vertex];
            burial.mostly = std::max(burial.mostly, depth);
            if (pieces[owner].influences[vertex].weights[0] > kFirmWeight) burial.always = depth;
        });
    }
    return burials;
}

/// Draws in what is buried, so that where two surfaces lie close the right one is on top however coarse they
/// become. Nothing passes the middle of its own piece.
void sinkBuried(ModelPiece& piece, std::span<const Burial> burials, float margin) {
    constexpr float kSteepening = 1.5f;
    if (std::ranges::none_of(burials, [](Burial burial) { return burial.mostly > 0; })) return;
    Mesh& mesh = piece.mesh;
    std::vector<vec3> sunk = mesh.positions;
    forEachNear(piece.field, mesh.positions, margin, [&](std::uint32_t i, const FlatField& nearby) {
        if (burials[i].mostly <= 0) return;
        const float wanted = margin * std::tanh(kSteepening * burials[i].mostly / margin);
        const float room = -nearby.distance(mesh.positions[i] - mesh.normals[i] * wanted);
        sunk[i] -= mesh.normals[i] * std::clamp(0.6f * room, 0.0f, wanted);
    });
    mesh.positions = std::move(sunk);
}

/// Leaves a hem `margin` deep under the cover, so that no gap opens when both are simplified.
void dropBuried(ModelPiece& piece, std::span<const Burial> burials, float margin, float cell) {
    constexpr float kWidestHem = 3;  ///< in margins
    std::vector<std::uint8_t> kept(burials.size());
    std::ranges::transform(burials, kept.begin(), [](Burial burial) { return burial.always < 0; });
    std::vector<Triangle> hem;
    for (const Triangle& t : piece.mesh.triangles)
        if (!(kept[t.x] && kept[t.y] && kept[t.z]) &&
            std::min({burials[t.x].always, burials[t.y].always, burials[t.z].always}) < margin)
            hem.push_back(t);
    for (int ring = 0; float(ring) * cell < kWidestHem * margin && !hem.empty(); ring++) {
        const auto reached = std::partition(
            hem.begin(), hem.end(), [&](Triangle t) { return !(kept[t.x] || kept[t.y] || kept[t.z]); });
        for (const Triangle& t : std::span(reached, hem.end())) kept[t.x] = kept[t.y] = kept[t.z] = 1;
        hem.erase(reached, hem.end());
    }
    std::erase_if(piece.mesh.triangles, [&](Triangle t) { return !(kept[t.x] && kept[t.y] && kept[t.z]); });
}

/// The weights as a point: each bone has a direction of its own, spread by the golden angle.
vec3 traitOf(const Influence& influence) {
    vec3 trait(0);
    for (int slot = 0; slot < 4 && influence.weights[slot] > 0; slot++) {
        const auto bone = float(influence.bones[slot]);
        trait += influence.weights[slot] *
                 vec3(std::cos(2.4f * bone), std::sin(2.4f * bone), 0.7f * std::cos(1.1f * bone));
    }
    return trait / 2.0f;
}

/// All at once, so that each piece gets the triangles that it needs.
void simplifyTogether(std::vector<ModelPiece>& pieces, int headBone, float height, int mostTriangles) {
    Mesh all;
    std::vector<VertexCare> care;
    std::vector<std::size_t> owners;
    for (std::size_t owner = 0; owner < pieces.size(); owner++) {
        ModelPiece& piece = pieces[owner];
        for (const std::uint32_t vertex : piece.mesh.dropLooseVertices()) {
            const Influence& influence = piece.influences[vertex];
            care.push_back({influence.bones[0] == headBone ? kHeadCare : 1,
                            traitOf(influence) * kBendingError * height});
        }
        all.append(std::exchange(piece.mesh, {}));
        owners.resize(all.positions.size(), owner);
    }
    const std::vector<std::uint32_t> sources = simplify(all, {std::size_t(mostTriangles)}, std::move(care));
    std::vector<std::uint32_t> numbers;
    numbers.reserve(sources.size());
    for (std::size_t i = 0; i < sources.size(); i++)
        numbers.push_back(pieces[owners[sources[i]]].mesh.addVertex(all.positions[i], all.normals[i]));
    for (const Triangle& t : all.triangles)
        pieces[owners[sources[t.x]]].mesh.triangles.emplace_back(numbers[t.x], numbers[t.y], numbers[t.z]);
}

}  // namespace

std::vector<ModelPiece> piecesOf(const Field& field, const Armature& armature, float height,
                                 int mostTriangles, const std::function<void(double)>& report) {
    std::vector<ModelPiece> pieces = groupedByBlends(field, armature, height);
    const float cellsHigh =
        std::clamp(std::sqrt(kOversampling * float(mostTriangles) / 2), kLeastCells, kMostCells);
    const std::vector<float> cells = cellsOf(pieces, height / cellsHigh, mostTriangles);
    const auto weigh = [&](ModelPiece& piece) {
        piece.influences = influencesAt(piece.mesh.positions, piece.field, piece.carriers, armature);
    };
    for (std::size_t i = 0; i < pieces.size(); i++) {
        pieces[i].mesh = meshSurface(pieces[i].field, cells[i]);
        weigh(pieces[i]);
        report(0.6 * double(i + 1) / double(pieces.size()));
    }
    const std::vector<std::vector<Burial>> burials = burialsOf(pieces, 1e-4f * height);
    const float margin = 0.4f * height / std::sqrt(float(mostTriangles));
    for (std::size_t i = 0; i < pieces.size(); i++) {
        sinkBuried(pieces[i], burials[i], margin);
        dropBuried(pieces[i], burials[i], margin, cells[i]);
    }

    const auto head = std::ranges::find(armature.bones(), kBoneNames[kHead], &Bone::name);
    simplifyTogether(pieces, int(head - armature.bones().begin()), height, mostTriangles);
    std::erase_if(pieces, [](const ModelPiece& piece) { return piece.mesh.triangles.empty(); });
    for (ModelPiece& piece : pieces) weigh(piece);
    report(1);
    return pieces;
}

}  // namespace fieldwalk
