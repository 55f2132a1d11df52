// The words and values by which the usual fields are known, in any resource.

import {
  addressIn,
  areVaried,
  areYesOrNo,
  firstListed,
  isDay,
  isId,
  isPhone,
  isPlaceholder,
  isWebAddress,
  mostly,
  often,
} from "../read/contents.ts";
import { listed, wordsOf } from "../read/words.ts";
import type { Field } from "./shape.ts";

export type Concept = Partial<Field>;

/** Whose address, number or site it is, and which of them. */
const WHICH = `contact,person,company,organization,organisation,org,account,business,work,office,home,personal,private,primary,
  main,default,preferred,other,secondary,second,alternate,alternative,alt,additional,billing,bill,shipping,ship,to,value,your,
  1,2,3,4,geschaftlich,privat,buro,firma,professionnel,personnel,bureau,domicile,principal,trabajo,contacto`;
/** Xero starts a postal address's columns with PO, and a street address's with SA. */
const OF_ADDRESS = `${WHICH.replace("2,3,4,", "")},address,addresses,addr,mailing,postal,delivery,physical,registered,po,sa,formatted,full,
  rechnung,adresse,facturation`;

const WHICH_ADDRESS = /^(?:bill|ship|mailing|delivery|home|business|work|other|privat|geschaftlich|po$|sa$)/;

export const orBlank = (text: string) => (isPlaceholder(text) ? "" : text);

/** A header that says `name` is believed, since a thing may be named by a number. */
export const isNoName: NonNullable<Field["unlike"]> = (texts, words) =>
  !words.some((word) => word === "name" || word === "title") &&
  (areYesOrNo(texts) ||
    mostly((text) => isId(text) || isPhone(text) || isDay(text) || addressIn(text))(texts));

const partOfAddress = (headers: string, harmless = ""): Concept => ({
  headers: listed(headers),
  harmless: listed(`${OF_ADDRESS},${harmless}`),
  unlike: mostly(addressIn),
  hasAlternatives: true,
  tidy: (text) => orBlank(text.replace(/^'(?=\d)/, "")),
  setOf: (header) =>
    wordsOf(header)
      .map((word) => WHICH_ADDRESS.exec(word)?.[0])
      .find(Boolean),
});

/** By the name that we give such a field. */
export const VOCABULARY = {
  email: {
    headers: listed(
      `email,email address,email work,work email,contact email,primary email,mail,emails,email addresses,email from,
      mailadresse,emailadresse,emailadres,courriel,correo,correo electrónico,メールアドレス,邮箱`,
    ),
    harmless: listed(`${WHICH},id,address,addr,adresse,direccion`),
    isLoose: true,
    never: listed("skype,im,paypal,display"),
    holds: often(addressIn),
    unlike: areYesOrNo,
    provenBy: (texts) => mostly(addressIn)(texts) && areVaried(texts),
    hasAlternatives: true,
    otherwise: [{ headers: ["user email"], needsValues: true }],
  },
  phone: {
    headers: listed(
      `phone,phone number,telephone,phone work,work phone,mobile,mobile phone number,tel,telefon,phones,phone numbers,cell,
      cellphone,contact number,contact numbers,contact no,telefonnummer,rufnummer,handy,mobil,mobiltelefon,portable,teléfono,móvil,celular,
      telefone,cellulare,telefoon,telefoonnummer,電話番号,电话`,
    ),
    harmless: listed(`${WHICH},mobile,cell,phone,direct,number,no,nr,num,numero,free,form`),
    isLoose: true,
    never: listed("fax,telefax,pager,telex,tty,isdn,ext,extension,code,id"),
    holds: often(isPhone),
    unlike: (texts) => areYesOrNo(texts) || mostly(addressIn)(texts),
    provenBy: (texts) => mostly((text) => /^'?\+/.test(text) && isPhone(text))(texts) && areVaried(texts),
    hasAlternatives: true,
    otherwise: [{ headers: listed("contact,kontakt,contacto,whatsapp,user phone"), needsValues: true }],
    // Google puts several numbers in one cell, and an apostrophe keeps a spreadsheet from taking one for a sum.
    tidy: (text) => firstListed(text, isPhone) ?? orBlank(text.replace(/^'(?=[\d+(])|\s*:::.*/gs, "")),
    unlessLabelled: /fax|pager/i,
  },
  website: {
    headers: listed(
      `website,website url,company domain name,domain,web,websites,web page,web address,web addr,homepage,www,webseite,internet,
      site web,site internet,sitio web,página web,sito web`,
    ),
    harmless: listed(`${WHICH},url,uri,link,address,name`),
    holds: often(isWebAddress),
    // A column called Domain or Web may be about something else.
    unlike: (texts, words) => (words.includes("website") ? areYesOrNo(texts) : !texts.some(isWebAddress)),
    hasAlternatives: true,
    // A list of people or places gives each one's page on the site that it was taken from.
    otherwise: [
      {
        headers: ["url", "site"],
        needsValues: true,
        unlike: often((text) => /linkedin\.com\/|google\.[a-z.]+\/maps/.test(text)),
      },
    ],
    tidy: (text) => orBlank(text.replace(/\s+:::.*/s, "")),
  },
  address: partOfAddress(
    "address,billing address,street address,street,addr,straße,strasse,anschrift,adresse,rue,dirección,calle,domicilio,indirizzo,endereço,adres,straat",
    "line,street,und,hausnummer,nr",
  ),
  city: partOfAddress(
    "city,town,locality,ort,stadt,wohnort,ville,ciudad,localidad,población,città,cidade,plaats",
    "town,suburb",
  ),
  postal_code: partOfAddress(
    "postal code,postcode,post code,zip,zip code,plz,postleitzahl,code postal,código postal,cp,billing code,shipping code",
    "zip,code",
  ),
  country: {
    ...partOfAddress("country,country/region,land,pays,país,paese", "region,name,code"),
    // A country's code may be the one that is dialled.
    unlike: mostly((text) => /^\+?\d+$/.test(text)),
  },
  notes: { headers: listed("notes,note,notiz,notizen,bemerkung,bemerkungen,remarques,notas,observaciones") },
  company: {
    headers: listed(
      `company,company name,organization,organisation,organization name,account name,business name,firma,org,organizations,associated company,company account,
      firmenname,unternehmen,unternehmensname,société,entreprise,raison sociale,empresa,razón social,azienda,ragione sociale,
      bedrijf,bedrijfsnaam,会社名,公司`,
    ),
    harmless: listed("name,nom,nombre,l,1,primary,person,contact,billing,your"),
    unlike: isNoName,
    hasAlternatives: true,
    otherwise: [{ headers: listed("business,employer,firm,account,partner name"), needsValues: true }],
    tidy: orBlank,
  },
  first_name: {
    headers: listed("first name,given name,vorname,forename,fname,first,prénom,voornaam"),
    harmless: listed("contact,person,primary,billing,names,your"),
    unlike: isNoName,
    // Beside a surname, the plain word for a name means the first name.
    otherwise: [
      {
        headers: listed("nombre,nombres,nome"),
        beside: listed("apellido,apellidos,primer apellido,cognome,sobrenome"),
      },
      {
        headers: ["name"],
        beside: listed("surname,last name"),
        needsValues: true,
        holds: mostly((text) => !/\s/.test(text)),
      },
    ],
  },
  last_name: {
    headers: listed(
      "last name,surname,family name,nachname,lname,last,familienname,nom de famille,apellido,apellidos,primer apellido,cognome,sobrenome,achternaam",
    ),
    harmless: listed("contact,person,primary,billing,names,your"),
    unlike: isNoName,
    otherwise: [{ headers: listed("name,nom,naam"), beside: listed("vorname,prénom,voornaam") }],
  },
  status: {
    headers: listed("status,statut"),
    harmless: listed("account,contact,current"),
    // Each of these may also be a part of a country.
    otherwise: [{ headers: listed("state,estado,stato"), needsValues: true }],
  },
  currency: {
    headers: listed("currency,currency of value,currency code,währung,devise,moneda,divisa,valuta,moeda"),
    harmless: listed("iso,code,amount,value,bid"),
  },
} satisfies Record<string, Concept>;

/** The plain word for a name, in other languages. */
export const NAME = listed("nom,nombre,nome,naam,名前,氏名,姓名,名称");
