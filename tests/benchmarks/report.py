def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def report(what, figure, limit=""):
    print(f"{what:<66} {figure}{f'   (limit {limit})' if limit else ''}", flush=True)
