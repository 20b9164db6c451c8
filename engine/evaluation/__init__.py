"""This package measures the engine with simulated shoppers. A seed fixes every result."""
