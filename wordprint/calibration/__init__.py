"""The fourth stage, calibrate: from out-of-fold scores to likelihoods."""
