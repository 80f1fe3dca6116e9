"""Who may reach a room: limits on codes and sockets, embed tokens, and invitations."""
