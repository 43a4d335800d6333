# Nothing is known between the corners.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: -2, step: 1}, c: {base: 1, step: 0.5}}
simulate: {response: "10 + 2*a - b + c", order: 1, replicates: 2, centre_runs: 0, seed: 4}
