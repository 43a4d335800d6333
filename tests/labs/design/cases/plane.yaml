# An adequate plane, with too many replicates to stand side by side.
lab: design
factors: {a: {base: 0, step: 1}, b: {base: 0, step: 1}}
simulate: {response: "10 + 2*a - 3*b", order: 1, replicates: 9, seed: 4}
