<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="typed" label="Tiny wordnet with roles" language="en" email="base@example.org" license="MIT" version="7"
           url="https://base.example.org" citation="The base's paper">
    <LexicalEntry id="typed-roast-v">
      <Lemma writtenForm="roast" partOfSpeech="v"/>
      <Sense id="typed-roast__2.30.00.." synset="typed-roast">
        <SenseRelation relType="other" dc:type="instrument" target="typed-roaster__1.06.00.."/>
        <SenseRelation relType="other" dc:type="event" target="typed-roasting-1"/>
        <SenseRelation relType="undergoer" target="typed-roast__1.13.00.."/>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="typed-roaster-n">
      <Lemma writtenForm="roaster" partOfSpeech="n"/>
      <Sense id="typed-roaster__1.06.00.." synset="typed-pan"/>
    </LexicalEntry>
    <LexicalEntry id="typed-roasting-n">
      <Lemma writtenForm="roasting" partOfSpeech="n"/>
      <Sense id="typed-roasting-1" synset="typed-roasting"/>
    </LexicalEntry>
    <LexicalEntry id="typed-roast-n">
      <Lemma writtenForm="roast" partOfSpeech="n"/>
      <Sense id="typed-roast__1.13.00.." synset="typed-meat"/>
    </LexicalEntry>
    <LexicalEntry id="typed-turkey-n">
      <Lemma writtenForm="turkey" partOfSpeech="n"/>
      <Form writtenForm="turkies"/>
      <Sense id="typed-turkey__1.05.00.." synset="typed-bird" n="1"/>
      <Sense id="typed-turkey__1.13.00.." synset="typed-poultry" n="3"/>
    </LexicalEntry>
    <LexicalEntry id="typed-Turkey-n">
      <Lemma writtenForm="Turkey" partOfSpeech="n"/>
      <Sense id="typed-turkey__1.15.00.." synset="typed-country" n="2"/>
    </LexicalEntry>
    <LexicalEntry id="typed-goose-n">
      <Lemma writtenForm="goose" partOfSpeech="n"/>
      <Form writtenForm="geese"/>
    </LexicalEntry>
    <Synset id="typed-thing" ili="" partOfSpeech="n"/>
    <Synset id="typed-pan" ili="" partOfSpeech="n"><SynsetRelation relType="hypernym" target="typed-thing"/></Synset>
    <Synset id="typed-roasting" ili="" partOfSpeech="n"><SynsetRelation relType="hypernym" target="typed-thing"/></Synset>
    <Synset id="typed-bird" ili="" partOfSpeech="n"><SynsetRelation relType="hypernym" target="typed-thing"/></Synset>
    <Synset id="typed-meat" ili="" partOfSpeech="n"><SynsetRelation relType="hypernym" target="typed-thing"/></Synset>
    <Synset id="typed-poultry" ili="" partOfSpeech="n">
      <SynsetRelation relType="hypernym" target="typed-meat"/>
      <SynsetRelation relType="hypernym" target="typed-bird"/>
      <SynsetRelation relType="patient" target="typed-roast"/>
    </Synset>
    <Synset id="typed-country" ili="" partOfSpeech="n"><SynsetRelation relType="hypernym" target="typed-thing"/></Synset>
    <Synset id="typed-roast" ili="" partOfSpeech="v">
      <Definition>cook in dry heat</Definition>
      <SynsetRelation relType="involved_result" target="typed-meat"/>
      <SynsetRelation relType="involved" dc:type="topic" target="typed-roasting"/>
      <Example>the turkey roasted slowly</Example>
      <Example>she roasted two turkeys</Example>
      <Example>"roast it in a roaster" - a cook</Example>
    </Synset>
  </Lexicon>
</LexicalResource>
