// React's development build records a stack for every element, for its own tools. Nothing here reads
// them, and they take a tenth of a test's time. It stops recording once this count is past a limit.
import React from 'react';

Object.defineProperty(
  React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set() {} },
);
