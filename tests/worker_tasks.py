"""Work for the workers' tests. Another process can import this, as it cannot a test file."""

import math


def factorial_in_a_step(number, step):
    step()
    return math.factorial(number)
