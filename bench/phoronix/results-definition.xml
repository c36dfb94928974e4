<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Score: #_RESULT_# million solutions per second</OutputTemplate>
    <LineHint>million solutions per second</LineHint>
  </ResultsParser>
</PhoronixTestSuite>
