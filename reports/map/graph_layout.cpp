#include "reports/map/graph_layout.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <queue>

namespace adjutant::reports {
namespace {

constexpr double tiny = 1e-9;

/// Each round visits every pair, so a large graph gets fewer.
std::size_t roundsFor(std::size_t nodes, std::size_t most) {
    return std::clamp<std::size_t>(10'000'000 / ((nodes * nodes) + 1), 8, most);
}

/// A different direction for each index, by the golden angle.
Position nudge(std::size_t index) {
    return std::polar(1.0, 2.399963 * static_cast<double>(index));
}

std::size_t indexOfGreatest(const std::vector<double>& values) {
    return static_cast<std::size_t>(std::ranges::max_element(values) - values.begin());
}

/// How far each node lies along the line between two that are far apart, leaving aside what `taken` explains.
std::vector<double> axisOf(const Distances& distances, const std::vector<double>& taken) {
    const auto squaresFrom = [&](std::size_t from) {
        std::vector<double> squares(distances.size());
        for (std::size_t to = 0; to < squares.size(); ++to) {
            squares[to] = std::pow(distances[from][to], 2) - std::pow(taken[from] - taken[to], 2);
        }
        return squares;
    };
    const std::vector<double> first = squaresFrom(indexOfGreatest(squaresFrom(0)));
    const std::size_t farthest = indexOfGreatest(first);
    const std::vector<double> second = squaresFrom(farthest);
    std::vector<double> axis(distances.size());
    for (std::size_t node = 0; node < axis.size() && first[farthest] > tiny; ++node) {
        axis[node] = (first[node] - second[node]) / (2 * std::sqrt(first[farthest]));
    }
    return axis;
}

}  // namespace

Distances distancesThrough(std::size_t nodes, const std::vector<Link>& links) {
    using Step = std::pair<double, std::size_t>;
    std::vector<std::vector<Step>> neighbours(nodes);
    for (const Link& link : links) {
        neighbours[link.from].emplace_back(link.length, link.to);
        neighbours[link.to].emplace_back(link.length, link.from);
    }
    Distances distances(nodes, std::vector<double>(nodes, std::numeric_limits<double>::infinity()));
    for (std::size_t start = 0; start < nodes; ++start) {
        std::vector<double>& best = distances[start];
        std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
        open.emplace(best[start] = 0, start);
        while (!open.empty()) {
            const auto [reached, node] = open.top();
            open.pop();
            if (reached > best[node]) {
                continue;
            }
            for (const auto& [length, next] : neighbours[node]) {
                if (reached + length < best[next]) {
                    open.emplace(best[next] = reached + length, next);
                }
            }
        }
    }
    return distances;
}

std::vector<Position> layOutGraph(const Distances& distances) {
    const std::size_t nodes = distances.size();
    const std::vector<double> across = axisOf(distances, std::vector<double>(nodes));
    const std::vector<double> down = axisOf(distances, across);
    std::vector<Position> positions(nodes);
    for (std::size_t node = 0; node < nodes; ++node) {
        positions[node] = Position(across[node], down[node]) + (0.01 * nudge(node));
    }
    relax(positions, distances, 1, std::vector<bool>(nodes));

    const Position centre =
        std::accumulate(positions.begin(), positions.end(), Position()) / static_cast<double>(nodes);
    Position squares;
    for (Position& position : positions) {
        position -= centre;
        squares += position * position;
    }
    for (Position& position : positions) {
        position *= std::polar(1.0, -std::arg(squares) / 2);
    }
    return positions;
}

void relax(std::vector<Position>& positions, const Distances& distances, double scale,
           const std::vector<bool>& pinned) {
    const std::size_t nodes = positions.size();
    for (std::size_t round = roundsFor(nodes, 300); round > 0 && nodes > 1; --round) {
        for (std::size_t node = 0; node < nodes; ++node) {
            if (pinned[node]) {
                continue;
            }
            Position sum;
            double weights = 0;
            for (std::size_t other = 0; other < nodes; ++other) {
                if (other != node) {
                    const double wanted = distances[node][other] * scale;
                    const double weight = 1 / (wanted * wanted);
                    const Position away = positions[node] - positions[other];
                    sum +=
                        weight * (positions[other] + (away * (wanted / (std::sqrt(std::norm(away)) + tiny))));
                    weights += weight;
                }
            }
            positions[node] = sum / weights;
        }
    }
}

void spreadOut(std::vector<Position>& positions, double gap, const std::vector<bool>& pinned) {
    const std::size_t nodes = positions.size();
    for (std::size_t round = roundsFor(nodes, 60); round > 0; --round) {
        for (std::size_t node = 0; node < nodes; ++node) {
            for (std::size_t other = 0; other < nodes && !pinned[node]; ++other) {
                const Position away = positions[node] - positions[other];
                const double apart = std::sqrt(std::norm(Position(away.real() / 1.5, away.imag())));
                if (other != node && apart < gap) {
                    positions[node] += (apart > tiny ? away / apart : nudge(node)) * ((gap - apart) / 2);
                }
            }
        }
    }
}

}  // namespace adjutant::reports
