import js from '@eslint/js';
import globals from 'globals';

// Paths are from the top of the project, where the lint scripts start ESLint.
export default [
  { ignores: ['examples/web/rulebook'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // Players' names and tags must stay text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ['tests/**', 'examples/web/server/**'],
    languageOptions: { globals: globals.node },
  },
];
