"""The other programs that browser tests run."""

import os
import shutil

import pytest

from sitebuild.outputs.chromium import chromium

# Chromium resolves this to loopback, yet treats it as any host on plain http.
PLAIN_HOST = "wiki.test"
UNWANTED_FEATURES = [
    # These draw the browser's own bars, or make processes and frames afresh.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI"),
    *("SpareRendererForSitePerProcess", "RenderDocument"),
    # This list replaces Playwright's own, which has these.
    *("PaintHolding", "DestroyProfileOnBrowserClose", "HttpsUpgrades"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "MediaRouter"),
    *("PreconnectToSearch", "AimEnabled", "LensOverlay"),
]


def started_chromium():
    return chromium(
        # Without this cache, Playwright hides faults that readers meet.
        ignore_default_args=["--disable-back-forward-cache"],
        args=[
            f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
            f"--disable-features={','.join(UNWANTED_FEATURES)}",
            "--disable-gpu",
        ],
    )


def program(*names):
    """The first of `names` that is installed. Only CI insists on one."""
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {names[0]}")
