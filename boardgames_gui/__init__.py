"""Family board games for one machine or a home network.

The public surface is the command line, the files and the LAN messages. Every module here is internal.
"""
