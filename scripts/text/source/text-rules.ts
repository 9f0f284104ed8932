import type { AST } from 'svelte/compiler';
import { PLACEHOLDER } from '../message.ts';
import type { SyntaxNode } from './syntax.ts';

// Tells a string that a person reads from one that code reads. docs/languages.md lists these rules.

const TEXT_ATTRIBUTE = /^(alt|title|placeholder|label|aria-(label|description|roledescription|valuetext))$/;
/** Of a component's prop, an object's field or a variable. */
const TEXT_NAME =
  /(^|[a-z_])(label|title|text|note|legend|caption|description|heading|hint|detail|tag)s?$|_NAMES$/i;
/** Modules that hold sentences and little else. */
const TEXT_FILE = /^client\/text\/|\/page-text\.ts$/;

const CODE_CALL =
  /^(querySelector(All)?|closest|matches|matchMedia|setProperty|animate|includes|has|startsWith|endsWith|getModifierState|toLocale\w+)$/;
const CODE = [
  /^(Wordrace|\w+Error|[A-Z][a-z]+-[A-Z][a-z]+)$/,
  // Values of `KeyboardEvent.code`
  /^(Bracket(Left|Right)|Semicolon|Quote|Backquote|Backslash|Comma|Period|Slash|Minus)$/,
  // Paths, cookies, styles and selectors
  /^\.*\/|\w=\S|\?\w|^\W*[\w-]+\(|[\d}](px|ms|rem)\b/,
  /^(a|button|input|select|summary|textarea), [a-z, ]+$/,
];
/** These are text only under a name that says so. */
const KEY_NAME = /^(Enter|Backspace|Escape|Tab|Dead|Arrow[A-Z]\w+|Key\{0\})$/;

const hasWords = (text: string) =>
  /\p{Ll}/u.test(text.replace(PLACEHOLDER, '')) && !CODE.some((code) => code.test(text));

/** It starts with a capitalised word, or has a space and a word. */
const isProse = (text: string) =>
  !KEY_NAME.test(text) && /^\P{L}*\p{Lu}\p{Ll}|\s\(?\p{L}\p{Ll}|\p{Ll}{2}[,:.]?\s/u.test(text);

export const isMarkupText = (text: string) =>
  /\p{L}/u.test(text.replace(PLACEHOLDER, '')) && text !== 'Wordrace';

export const isKeptAsWritten = (node: SyntaxNode) =>
  node.type === 'RegularElement' &&
  node.attributes.some((attribute) => attribute.type === 'Attribute' && attribute.name === 'translate');

export function isAttributeText(text: string, { name }: AST.Attribute, element?: SyntaxNode): boolean {
  if (!hasWords(text)) return false;
  if (TEXT_ATTRIBUTE.test(name)) return true;
  if (name === 'value') return isProse(text);
  if (element?.type !== 'Component' || /^(class|style|--)/.test(name)) return false;
  return TEXT_NAME.test(name) || isProse(text);
}

/** Whether `parent` hands on the value of `child`, as a condition does with its branches. */
function passesOn(parent: SyntaxNode, child: SyntaxNode): boolean {
  if (parent.type === 'ConditionalExpression') return parent.test !== child;
  if (parent.type === 'ArrowFunctionExpression') return parent.body === child;
  return /^(LogicalExpression|TemplateLiteral|ArrayExpression|SpreadElement|TS(As|Satisfies)Expression)$/.test(
    parent.type,
  );
}

function nameOf(node: SyntaxNode): string {
  if (node.type === 'MemberExpression') return nameOf(node.property);
  return node.type === 'Identifier' ? node.name : '';
}

function isInCode(node: SyntaxNode): boolean {
  if (node.type === 'NewExpression')
    return node.callee.type === 'MemberExpression' || /Error|RegExp|MediaQuery/.test(nameOf(node.callee));
  return /^(ThrowStatement|Import|ExportAll|StyleDirective|ClassDirective|TSLiteralType|TSImportType)/.test(
    node.type,
  );
}

/** For a string in a script or an expression. `path` leads from the root to its parent. */
export function isScriptText(text: string, node: SyntaxNode, path: SyntaxNode[], file: string): boolean {
  if (!hasWords(text) || path.some(isInCode)) return false;
  const outwards = [node, ...path.toReversed()];
  const depth = outwards.findIndex((one, index) => index > 0 && !passesOn(one, outwards[index - 1] ?? node));
  const [value, user, outer, outermost] = outwards.slice(depth - 1);

  switch (user?.type) {
    case 'ExpressionTag':
      return outer?.type === 'Attribute' ? isAttributeText(text, outer, outermost) : true;
    case 'BinaryExpression':
      return user.operator === '+' && isProse(text);
    case 'SwitchCase':
    case 'ExportNamedDeclaration':
      return false;
    case 'MemberExpression':
      return user.object === value && (TEXT_FILE.test(file) || isProse(text));
    case 'CallExpression':
      return !CODE_CALL.test(nameOf(user.callee)) && isProse(text);
    case 'Property': {
      if (user.key === value) return false;
      if (TEXT_NAME.test(nameOf(user.key))) return true;
      const holder = outwards.slice(depth).find(({ type }) => /Call|Declarator|Statement/.test(type));
      if (holder?.type !== 'VariableDeclarator') return isProse(text);
      return (
        TEXT_FILE.test(file) || (holder.init === outer && TEXT_NAME.test(nameOf(holder.id))) || isProse(text)
      );
    }
    case 'VariableDeclarator':
      return TEXT_FILE.test(file) || TEXT_NAME.test(nameOf(user.id)) || isProse(text);
    default:
      return TEXT_FILE.test(file) || isProse(text);
  }
}
