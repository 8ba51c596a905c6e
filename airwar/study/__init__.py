"""Many runs of any game: batches, comparisons, sensitivity, calibration and scores."""
