const YES = /^(?:true|yes|y|1|x|✓|✔|wahr|ja|oui|vrai|s[ií])$/i;
const NO = /^(?:false|no|n|0|falsch|nein|non|faux)$/i;

export const booleanOf = (text: string) => YES.test(text) || (NO.test(text) ? false : undefined);
