"""Fits what each kind of evidence counts for in choosing a blow's range. See docs/detection.md."""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

import torch

STIFFNESS = 0.3


def fit(attacks: list[dict[str, Any]]) -> list[float]:
    """Makes the authors' range likely among each attack's. A game with many attacks counts for only a little more."""
    counts = Counter(attack["game"] for attack in attacks)
    ranges = [torch.tensor(attack["ranges"], dtype=torch.float64) for attack in attacks]
    weights = torch.zeros(ranges[0].shape[1], dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> float:
        optimiser.zero_grad()
        total = STIFFNESS * weights.square().sum() / 2
        for attack, evidence in zip(attacks, ranges, strict=True):
            total = total - (evidence @ weights).log_softmax(0)[attack["right"]] * counts[attack["game"]] ** -0.5
        torch.autograd.backward(total)
        return float(total.detach())

    optimiser.step(loss)
    return [round(weight, 3) for weight in weights.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "ranges", type=Path, nargs="+", help="as RangeWriter wrote them, with nets that had not seen the games"
    )
    parser.add_argument("--without", nargs="*", default=[], help="games to leave out")
    parser.add_argument("--resources", type=Path, default=Path("src/main/resources"))
    args = parser.parse_args()
    torch.set_num_threads(1)
    attacks = [attack for file in args.ranges for attack in json.loads(file.read_text())["attacks"]]
    weights = fit([attack for attack in attacks if attack["game"] not in args.without])
    (args.resources / "hitsmith/detect").mkdir(parents=True, exist_ok=True)
    (args.resources / "hitsmith/detect/blows.txt").write_text("".join(f"{weight}\n" for weight in weights))


if __name__ == "__main__":
    main()
