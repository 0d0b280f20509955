#pragma once

#include <complex>
#include <cstddef>
#include <vector>

// Points placed so that their distances match those through a graph.
namespace adjutant::reports {

/// A complex number, so that turning and scaling are one multiplication.
using Position = std::complex<double>;
using Distances = std::vector<std::vector<double>>;

struct Link {
    std::size_t from = 0;
    std::size_t to = 0;
    double length = 0.0;
};

/// The shortest way between each pair of a connected graph's nodes.
Distances distancesThrough(std::size_t nodes, const std::vector<Link>& links);

/// Centred on the origin, with its longest extent from left to right.
std::vector<Position> layOutGraph(const Distances& distances);

/// Moves those that are not pinned towards `scale` times their distances, by stress majorisation.
void relax(std::vector<Position>& positions, const Distances& distances, double scale,
           const std::vector<bool>& pinned);

/// Pushes apart any that are nearer than `gap`, or half as much again from left to right, where names go.
void spreadOut(std::vector<Position>& positions, double gap, const std::vector<bool>& pinned);

}  // namespace adjutant::reports
