"""YAML into typed records, with every error tied to its line.

Scalars stay text until the schema says what they are, so YAML's own guesses (`no` as false, `010`
as 8, `1:30` as 90, `1e-3` as text) never apply. Equal keys are an error.
"""

from hfp.yamltext.converting import convert
from hfp.yamltext.lines import Place, line_of
from hfp.yamltext.parsing import numeral, parse

__all__ = ["Place", "convert", "line_of", "numeral", "parse"]
