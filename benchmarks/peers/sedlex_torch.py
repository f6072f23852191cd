"""Trains the SEDLex network in PyTorch on windows read from a file, and prints windows a second.

usage: sedlex_torch.py WINDOWS VALUES sparse|fused

WINDOWS holds big-endian int32 rows of 11 lexicon rows (0 is padding) and a 0/1 label.
VALUES holds the big-endian float32 start value of each lexicon row.
"sparse" updates only the lexicon rows in the batch; "fused" is dense Adam in one kernel.
"""

import sys
import time

import numpy as np
import torch
from torch import nn

BATCH, WIDTH, RATE, WARM_UP = 256, 11, 0.0005, 300

torch.set_num_threads(2)
torch.manual_seed(1)
rows = torch.from_numpy(np.fromfile(sys.argv[1], ">i4").astype("i4").reshape(-1, WIDTH + 1))
values = torch.from_numpy(np.fromfile(sys.argv[2], ">f4").astype("f4")).reshape(-1, 1)
sparse = sys.argv[3] == "sparse"
batches = list(zip(rows[:, :WIDTH].long().split(BATCH), rows[:, WIDTH:].float().split(BATCH)))

lexicon = nn.Embedding.from_pretrained(values, freeze=False, padding_idx=0, sparse=sparse)
layers = nn.Sequential(
    nn.Linear(WIDTH, 52), nn.ReLU(), nn.Linear(52, 25), nn.ReLU(), nn.Linear(25, 1)
)
if sparse:
    optimisers = [
        torch.optim.SparseAdam(lexicon.parameters(), RATE),
        torch.optim.Adam(layers.parameters(), RATE, fused=True),
    ]
else:
    optimisers = [torch.optim.Adam([*lexicon.parameters(), *layers.parameters()], RATE, fused=True)]


def train(some):
    for windows, labels in some:
        logits = layers(lexicon(windows).flatten(1))
        loss = nn.functional.binary_cross_entropy_with_logits(logits, labels)
        loss.backward()
        for optimiser in optimisers:
            optimiser.step()
            optimiser.zero_grad()


train(batches[:WARM_UP])
start = time.perf_counter()
train(batches)
print("rate", len(rows) / (time.perf_counter() - start))
