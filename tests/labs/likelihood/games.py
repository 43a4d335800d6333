"""Short ways to write a likelihood variant."""

from labs.likelihood import Solution, Variant


def law(name, mean, sd=1):
    return {"law": name, "mean": mean, "sd": sd}


def normal(mean, sd=1):
    return law("normal", mean, sd)


def uniform(low, high):
    return law("uniform", (low + high) / 2, (high - low) / 12**0.5)


def discrete(*probabilities, values=None):
    values = values or list(range(len(probabilities)))
    return {"law": "discrete", "values": values, "probabilities": probabilities}


def keys_of(*laws, priors=None, control=(), **keys):
    priors = priors or [f"1/{len(laws)}"] * len(laws)
    keys["classes"] = [
        {"name": str(k + 1), "prior": prior, "features": [one]}
        for k, (prior, one) in enumerate(zip(priors, laws, strict=True))
    ]
    return keys | ({"control": [["x"], *([x] for x in control)]} if control else {})


def solved(*laws, replaced=None, **keys):
    return Solution(Variant.model_validate(keys_of(*laws, **keys)), replaced)
