"""Simulated shoppers, baselines and the papers' measures. A seed fixes every result."""
