"""One model for each `do` verb, in a file for each job.

A verb's Python method, command line, key in a story and page in the manual all come from its model
here. Its handler is in `kgsim/actions/`.
"""

from kgsim.authoring.models.commands.base import *
from kgsim.authoring.models.commands.directing import *
from kgsim.authoring.models.commands.evidence import *
from kgsim.authoring.models.commands.leverage import *
from kgsim.authoring.models.commands.playing import *
from kgsim.authoring.models.commands.staging import *
