export default {
  anyone: [
    "page /sign-in",
    "page /invite/[token]",
    "GET /api/auth/[...nextauth]",
    "POST /api/auth/[...nextauth]",
    "signInAction",
    "signInWithOidcAction",
    "signOutAction",
    "acceptInvitationAction",
  ],
  member: ["page /account", "addTokenAction", "revokeTokenAction", "changePasswordAction"],
  admin: [
    "page /admin/users",
    "addUserAction",
    "resetUserAction",
    "revokeInvitationAction",
    "updateUserAction",
  ],
};
