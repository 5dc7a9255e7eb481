"""The five steps, whose libraries are slow to import, so the window loads them with a file."""

from hfp.gui.cohort.consult import ConsultPage
from hfp.gui.cohort.desk import Desk
from hfp.gui.cohort.learn import LearnPage
from hfp.gui.cohort.load import LoadPage
from hfp.gui.cohort.select import SelectPage
from hfp.gui.cohort.validate import ValidatePage

__all__ = ["PAGES", "Desk"]

PAGES = (LoadPage, SelectPage, LearnPage, ValidatePage, ConsultPage)
