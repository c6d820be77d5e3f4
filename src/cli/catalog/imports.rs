//! The source text that sites put before a function.

pub const C_HEADERS: &str = "\
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
";

pub const CPP_LIBRARY: &str = "\
#include <bits/stdc++.h>
using namespace std;
";

pub const CPP_FEW_HEADERS: &str = "\
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
";

/// LeetCode runs AddressSanitizer. MinGW lacks that, so the library's own checks stand in for it.
pub const CHECKED_CPP_LIBRARY: &str = "\
#define _GLIBCXX_ASSERTIONS 1
#if __GNUC__ < 8 && !defined(__clang__)
#define _GLIBCXX_DEBUG 1
#endif
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#include <bits/stdc++.h>
using namespace std;
";

// Java's imports stand on one line, which they share with the user's text.
pub const JAVA_UTIL: &str = "import java.util.*;";
pub const JAVA_UTIL_AND_IO: &str = "import java.util.*; import java.io.*;";
pub const JAVA_LIBRARY: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import java.io.*; import java.math.*; import java.text.*;";

pub const PYTHON_TYPING: &str = "from typing import *";

/// The modules themselves come last, so that `copy.deepcopy` and `deepcopy` both work.
pub const PYTHON_LIBRARY: &str = "\
from typing import *
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
import bisect, collections, copy, datetime, functools, heapq, io, itertools, json, math
import operator, random, re, statistics, string, sys, typing
";
